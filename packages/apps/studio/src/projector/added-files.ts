import type { PathFilter, Source } from '@tetris-elements/store/class-files';
import { readArenaFile } from '../arena/arena-file.js';
import { resultsOf } from '../arena/contest-run.js';
import { Observable } from '../observable.js';
import {
  readResultFolders,
  type AddedContest,
  type FoundContests,
  type RefusedFolder,
} from './result-folders.js';

/** The contests in the files that were added on the Projector tab. They have pupils' names, so none is stored. */
export class AddedFiles extends Observable {
  contests: readonly AddedContest[] = [];
  /** Of the files that were added last. */
  refused: readonly RefusedFolder[] = [];

  private waiting = 0;
  private queue = Promise.resolve();

  /** @param passOn Gets the files that belong to no contest, as they may be hand-ins. */
  constructor(private readonly passOn: (sources: readonly Source[], filter?: PathFilter) => void) {
    super();
  }

  get isReading(): boolean {
    return this.waiting > 0;
  }

  add(sources: readonly Source[]): void {
    this.waiting++;
    this.notify();
    this.queue = this.queue.then(async () => {
      await this.read(sources);
      this.waiting--;
      this.notify();
    });
  }

  remove(contest: AddedContest): void {
    this.contests = this.contests.filter((other) => other !== contest);
    this.notify();
  }

  private async read(sources: readonly Source[]): Promise<void> {
    const { contests, refused, isTaken } =
      (await readSavedArena(sources)) ?? (await readResultFolders(sources));
    const keys = new Set(contests.map(keyOf));
    this.contests = [...contests, ...this.contests.filter((other) => !keys.has(keyOf(other)))];
    this.refused = refused;
    // Beside a contest lie its tables and perhaps the bots, which need no reason for being left out.
    const mayBeHandIn = (path: string): boolean => /\.json$/i.test(path) && !isTaken(path);
    this.passOn(sources, contests.length || refused.length ? mayBeHandIn : undefined);
  }
}

/** A contest that is added again takes its own place, perhaps with the replays that it lacked. */
function keyOf({ contest, results: { names, records } }: AddedContest): string {
  return JSON.stringify([contest, names, records.map(({ performances }) => performances)]);
}

/** Undefined unless the one file that is given was saved in the arena. */
async function readSavedArena([file, ...others]: readonly Source[]): Promise<FoundContests | undefined> {
  if (others.length || !(file instanceof File) || !/\.json$/i.test(file.name)) return undefined;
  const path = file.name;
  const saved = await readArenaFile(file);
  const found = { contests: [], refused: [], isTaken: () => true };
  if (saved === 'newer-version' || saved === 'malformed')
    return { ...found, refused: [{ path, problem: saved }] };
  if (typeof saved === 'string') return undefined;
  if (!saved.contests.length) return { ...found, refused: [{ path, problem: 'no-contest' }] };
  const contests = saved.contests.map((record) => ({
    path,
    contest: record.settings,
    results: resultsOf(record),
    lostReplays: 0,
  }));
  return { ...found, contests };
}
