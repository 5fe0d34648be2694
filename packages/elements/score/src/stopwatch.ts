import type { GameState } from '@tetris-elements/protocol';

/** Counts a state's `elapsed` on until the next state comes, and calls `onTick` at each full second of play. */
export class Stopwatch {
  private state: GameState | null = null;
  private syncedAt = 0;
  private second = 0;
  private timer: number | undefined;

  constructor(private readonly onTick: () => void) {}

  get elapsed(): number {
    const { state } = this;
    if (state?.status !== 'playing') return state?.elapsed ?? 0;
    return state.elapsed + Math.round((performance.now() - this.syncedAt) * state.speed);
  }

  sync(state: GameState | null): void {
    if (state === this.state) return;
    const expected = this.elapsed;
    const before = this.state;
    this.state = state;
    this.syncedAt = performance.now();
    const { elapsed } = this;
    const isInSync =
      state?.status === before?.status && state?.speed === before?.speed && Math.abs(elapsed - expected) < 50;
    // A piece that falls on the full second also causes the tick, which saves a second timer.
    if (!isInSync || Math.floor(elapsed / 1000) !== this.second) this.tick();
  }

  private tick(): void {
    const { state, elapsed } = this;
    clearTimeout(this.timer);
    this.second = Math.floor(elapsed / 1000);
    this.onTick();
    // During a countdown the round is playing, but its time stands still.
    if (state?.status !== 'playing' || !state.speed) return;
    this.timer = setTimeout(() => this.tick(), Math.ceil((1000 - (elapsed % 1000)) / state.speed));
  }
}
