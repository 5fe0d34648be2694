import { bracketOf, BRACKET_SIZE, duelCount } from './bracket.js';
import { isKnockout, type Contest } from './contest.js';
import { fromBothSides, matchesPerRound, pairingsOf, type ScheduledRound } from './pairings.js';
import type { Results, RoundRecord } from './results.js';

/**
 * The schedule from its start, as far as the records so far decide it. It goes round by round, so that a contest which
 * is stopped early has complete rounds. A knockout's schedule grows with each stage that ends.
 */
export function scheduleOf(results: Results): ScheduledRound[] {
  const rounds = [...Array(results.rounds).keys()].map((index) => index + 1);
  const common = rounds.flatMap((round) => pairingsOf(results, results.names.length, round));
  const duels = bracketOf(results).duels.flatMap(({ stage, sides: [[one], [other]] }) =>
    rounds.flatMap((round) => fromBothSides(one!, other!, round)).map((match) => ({ ...match, stage })),
  );
  return [...common, ...duels];
}

/**
 * How many records the whole contest has. For a knockout it is an upper limit, unless the results have a complete
 * qualifying.
 */
export function scheduleLength(
  contest: Pick<Contest, 'discipline' | 'format' | 'rounds'> | Results,
  botCount: number,
): number {
  const common = contest.rounds * matchesPerRound(contest, botCount);
  if (!isKnockout(contest)) return common;
  const isSeeded = 'records' in contest && contest.records.length >= common;
  const seedCount = isSeeded ? bracketOf(contest).seeds.length : Math.min(botCount, BRACKET_SIZE);
  return common + duelCount(seedCount) * contest.rounds * 2;
}

/** The records up to the first that is missing, or that is not the one which the contest has at that point. */
export function recordsInOrder(
  contest: Omit<Results, 'records'>,
  recordAt: (index: number) => RoundRecord | undefined,
): RoundRecord[] {
  const records: RoundRecord[] = [];
  let schedule: ScheduledRound[] = [];
  for (let record; (record = recordAt(records.length)); records.push(record)) {
    if (records.length === schedule.length) schedule = scheduleOf({ ...contest, records });
    const scheduled = schedule[records.length];
    if (!scheduled || !isRecordOf(scheduled, record)) break;
  }
  return records;
}

function isRecordOf({ round, stage, level, players }: ScheduledRound, record: RoundRecord): boolean {
  const entrants = record.performances.map(({ entrant }) => entrant);
  return (
    record.round === round &&
    record.stage === stage &&
    record.level === level &&
    entrants.join() === players.join()
  );
}
