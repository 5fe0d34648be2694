import type { PathFilter, Source } from '@tetris-elements/store/class-files';
import { readArenaFile } from '../arena/arena-file.js';
import { resultsOf } from '../arena/contest-run.js';
import { Observable } from '../observable.js';
import { readResultFolders, type AddedContest, type RefusedFolder } from './result-folders.js';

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
    const { contests, refused, isTaken } = await readResultFolders(sources);
    const hasFolders = contests.length + refused.length > 0;
    const added = hasFolders ? contests : await savedContests(sources);
    const keys = new Set(added.map(keyOf));
    this.contests = [...added, ...this.contests.filter((other) => !keys.has(keyOf(other)))];
    this.refused = refused;
    if (hasFolders) this.passOn(sources, (path) => /\.json$/i.test(path) && !isTaken(path));
    else if (!added.length) this.passOn(sources);
  }
}

/** A contest that is added again takes its own place, perhaps with the replays that it lacked. */
function keyOf({ contest, results: { names, records } }: AddedContest): string {
  return JSON.stringify([contest, names, records.map(({ performances }) => performances)]);
}

/** Those of a file that was saved in the arena, if it is given by itself. */
async function savedContests([file, ...others]: readonly Source[]): Promise<AddedContest[]> {
  if (others.length || !(file instanceof File) || !/\.json$/i.test(file.name)) return [];
  const saved = await readArenaFile(file);
  if (typeof saved === 'string') return [];
  return saved.contests.map((record) => ({
    path: file.name,
    contest: record.settings,
    results: resultsOf(record),
    lostReplays: 0,
  }));
}
