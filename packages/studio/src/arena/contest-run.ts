import {
  boutCount,
  runContest,
  withDistinctNames,
  type Bout,
  type Contest,
  type Entrant,
  type Results,
} from '@tetris-elements/arena';
import { Redraw } from '../redraw.js';

/** A contest as it is played, and what it has come to. */
export class ContestRun {
  readonly total: number;
  /** A new object whenever further rounds are shown. */
  results: Results;
  isRunning = true;

  private readonly stopping = new AbortController();
  private readonly bouts: Bout[] = [];
  private readonly redraw: Redraw;

  constructor(contest: Contest, entrants: readonly Entrant[], changed: () => void) {
    const names = withDistinctNames(entrants).map(({ name }) => name);
    this.total = boutCount(contest, entrants.length);
    this.results = { discipline: contest.discipline, names, bouts: [] };
    this.redraw = new Redraw(() => {
      this.results = { ...this.results, bouts: [...this.bouts] };
      changed();
    });
    void this.follow(runContest(contest, entrants, this.stopping.signal));
  }

  stop(): void {
    this.stopping.abort();
  }

  private async follow(bouts: AsyncIterable<Bout>): Promise<void> {
    try {
      for await (const bout of bouts) {
        this.bouts.push(bout);
        this.redraw.soon(this.results.names.length + this.bouts.length);
      }
    } finally {
      this.isRunning = false;
      this.redraw.now();
    }
  }
}
