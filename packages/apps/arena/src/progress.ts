// How far a running contest has come, and how long it will take.
import { str, type Translator } from '@tetris-elements/i18n';
import { BRACKET_SIZE, duelCount } from './bracket.js';
import { isKnockout } from './contest.js';
import { sidesOf } from './duel.js';
import { stageNames } from './knockout-messages.js';
import { matchesPerRound } from './pairings.js';
import { rankBots } from './ranking.js';
import type { Results, RoundRecord } from './results.js';
import { scheduleLength, scheduleOf } from './schedule.js';

/** Starting a bot takes about as long as so many moves. */
const START_COST = 100;

/** Fewer records, or a shorter time, say too little about the pace. */
const MIN_RECORDS = 3;
const MIN_MILLISECONDS = 2000;

/** Estimates the time left from the pace of this run, in moves a second. */
export class TimeEstimate {
  private readonly startTime = performance.now();
  private readonly startCount: number;

  /** @param results What has been played before this run. */
  constructor({ records }: Pick<Results, 'records'>) {
    this.startCount = records.length;
  }

  /** Undefined until enough has been played. */
  millisecondsLeft(results: Results): number | undefined {
    const elapsed = performance.now() - this.startTime;
    const played = results.records.slice(this.startCount);
    if (played.length < MIN_RECORDS || elapsed < MIN_MILLISECONDS) return undefined;
    return (elapsed * remainingCost(results)) / (played.length * meanCost(played));
  }
}

function meanCost(records: readonly RoundRecord[]): number {
  const results = records.flatMap(({ performances }) => performances);
  return results.reduce((sum, { pieces }) => sum + START_COST + pieces, 0) / records.length;
}

function remainingCost(results: Results): number {
  const { rounds, names, records } = results;
  const commonCount = rounds * matchesPerRound(results, names.length);
  const [common, duels] = [records.slice(0, commonCount), records.slice(commonCount)];
  const commonCost = (commonCount - common.length) * meanCost(common);
  if (!isKnockout(results)) return commonCost;
  // Equal bots are one seed, which shows after the first round.
  const { bots, completeRounds } = rankBots(results);
  const seedCount = Math.min(BRACKET_SIZE, completeRounds ? sidesOf(bots).length : bots.length);
  const matchesLeft = duelCount(seedCount) * 2 * rounds - duels.length;
  return (
    commonCost + matchesLeft * (duels.length >= MIN_RECORDS ? meanCost(duels) : expectedMatchCost(common))
  );
}

/** A match of a duel has two bots, and these play as long as those that do not lose in the qualifying. */
function expectedMatchCost(qualifying: readonly RoundRecord[]): number {
  const notLost = qualifying.filter(({ performances: [own] }) => own!.won || own!.drawn);
  return 2 * meanCost(notLost.length ? notLost : qualifying);
}

/** Such as "Qualifying · 120 of 380 played. About 2 minutes left." */
export function progressText(results: Results, millisecondsLeft: number | undefined, t: Translator): string {
  const played = results.records.length;
  const total = scheduleLength(results, results.names.length);
  const stage = isKnockout(results) ? scheduleOf(results)[played]?.stage : undefined;
  const count = t.msg(str`${played} of ${total} played.`, {
    id: 'arena.played-of',
    desc: 'Rounds or matches of a contest',
  });
  const text = stage ? `${stageNames(t)[stage]} · ${count}` : count;
  if (millisecondsLeft === undefined || played >= total) return text;
  const time = roundedTime(millisecondsLeft, t);
  return `${text} ${t.msg(str`About ${time} left.`, { id: 'arena.time-left', desc: 'A duration, such as “2 minutes”' })}`;
}

/** It is coarse, because an estimate that changes each second would distract, and would not be more exact. */
function roundedTime(milliseconds: number, { locale }: Translator): string {
  const seconds = Math.max(1, Math.ceil(milliseconds / 10_000)) * 10;
  const [unit, value] = seconds <= 90 ? ['second', seconds] : ['minute', Math.round(seconds / 60)];
  return new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(value);
}
