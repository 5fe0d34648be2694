// Another round or the opponent may have taken a bot's time. So a timeout counts only if the bot is also late when
// nothing else runs. Each match is checked, since the bot's board differs from one opponent to the next.
import type { Fault } from '@tetris-elements/bot/public-bots';
import type { JobResult, RoundJob, StandIn } from './play-job.js';
import type { BotResult, RoundRecord } from './results.js';
import type { ScheduledRound } from './pairings.js';

/** A program that ends or cannot start is treated like a late one. It may have lacked memory, or a file that its copy holds. */
const TIMEOUTS: readonly Fault['kind'][] = [
  'stalled',
  'silent',
  'unanswered',
  'no-moves',
  'ended',
  'no-program',
];

/** After so many start timeouts in a row, a bot gets one start in each round, and its timeout needs no check. */
const MAX_START_TIMEOUTS = 3;

/** Plays the round with these changes, while no other round runs. */
type PlayAlone = (changes: Pick<RoundJob, 'standIns' | 'extraTime'>) => Promise<JobResult>;

export class Timeouts {
  /** Each bot's latest starts, as long as they have all timed out. */
  private readonly failedStarts = new Map<number, { round: number; result: BotResult }[]>();

  /** Takes note of a record that counts. */
  add({ round, performances }: RoundRecord): void {
    for (const result of performances) {
      const { entrant, fault } = result;
      const earlier = this.failedStarts.get(entrant) ?? [];
      this.failedStarts.set(entrant, fault?.kind === 'silent' ? [...earlier, { round, result }] : []);
    }
  }

  /** For each bot of the round: its failure, if it is not worth starting again. */
  standInsFor({ round, players }: ScheduledRound): (StandIn | undefined)[] {
    return players.map((bot) => {
      const known =
        this.alwaysHangs(bot) && this.failedStarts.get(bot)!.find((start) => start.round === round);
      return known ? { failure: known.result.fault!, output: known.result.output } : undefined;
    });
  }

  /** The bots whose timeouts in this record do not count yet. */
  uncheckedIn({ performances }: RoundRecord): number[] {
    const isKnown = ({ entrant, fault }: BotResult): boolean =>
      fault!.kind === 'silent' && this.alwaysHangs(entrant);
    return performances.flatMap((result) => (isLate(result) && !isKnown(result) ? result.entrant : []));
  }

  /**
   * Gives the record that counts.
   *
   * @param wasAlone No other round was running when the result was played.
   * @param extraTime The bots that had more time in it. A timeout of theirs counts at once.
   */
  async confirm(
    result: JobResult,
    wasAlone: boolean,
    play: PlayAlone,
    extraTime: readonly number[] = [],
  ): Promise<RoundRecord> {
    const { record } = result;
    const unchecked = this.uncheckedIn(record).filter((bot) => !extraTime.includes(bot));
    if (!unchecked.length) return record;
    if (record.performances.length === 1) return wasAlone ? record : (await play({})).record;
    const inTime = await inTimeByThemselves(unchecked, result, play);
    if (!inTime.length) return record;
    // If the match was alone, only their opponent can have slowed these bots down.
    const slowed = wasAlone ? [...extraTime, ...inTime] : [];
    return this.confirm(await play({ extraTime: slowed }), true, play, slowed);
  }

  private alwaysHangs(bot: number): boolean {
    return (this.failedStarts.get(bot)?.length ?? 0) >= MAX_START_TIMEOUTS;
  }
}

/** Lets each of the bots play against its opponent's recorded moves, and gives those that are in time then. */
async function inTimeByThemselves(
  bots: readonly number[],
  { record, moves }: JobResult,
  play: PlayAlone,
): Promise<number[]> {
  const inTime: number[] = [];
  for (const bot of bots) {
    const standIns = record.performances.map(({ entrant }, seat) =>
      entrant === bot ? undefined : { moves: moves?.[seat] ?? [] },
    );
    const { performances } = (await play({ standIns })).record;
    if (!performances.some(isLate)) inTime.push(bot);
  }
  return inTime;
}

function isLate({ fault }: BotResult): boolean {
  return !!fault && TIMEOUTS.includes(fault.kind);
}
