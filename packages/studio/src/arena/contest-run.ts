import {
  boutCount,
  runContest,
  withDistinctNames,
  type Bout,
  type Contest,
  type Entrant,
  type Results,
} from '@tetris-elements/arena';

/** A contest as it is played, and what it has come to. */
export class ContestRun {
  readonly total: number;
  /** A new object after each round. */
  results: Results;
  isRunning = true;

  private readonly stopping = new AbortController();

  constructor(
    contest: Contest,
    entrants: readonly Entrant[],
    private readonly changed: () => void,
  ) {
    const names = withDistinctNames(entrants).map(({ name }) => name);
    this.total = boutCount(contest, entrants.length);
    this.results = { discipline: contest.discipline, names, bouts: [] };
    void this.follow(runContest(contest, entrants, this.stopping.signal));
  }

  stop(): void {
    this.stopping.abort();
  }

  private async follow(bouts: AsyncIterable<Bout>): Promise<void> {
    try {
      for await (const bout of bouts) {
        this.results = { ...this.results, bouts: [...this.results.bouts, bout] };
        this.changed();
      }
    } finally {
      this.isRunning = false;
      this.changed();
    }
  }
}
