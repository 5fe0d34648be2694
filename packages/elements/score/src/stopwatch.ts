import type { GameState } from '@tetris-elements/protocol';

/** Carries a state's `elapsed` on between snapshots, and ticks at each full second of play. */
export class Stopwatch {
  private state: GameState | null = null;
  private seenAt = 0;
  private second = 0;
  private timer: number | undefined;

  constructor(private readonly onTick: () => void) {}

  get elapsed(): number {
    const { state } = this;
    if (state?.status !== 'playing') return state?.elapsed ?? 0;
    return state.elapsed + Math.round((performance.now() - this.seenAt) * state.speed);
  }

  follow(state: GameState | null): void {
    if (state === this.state) return;
    const expected = this.elapsed;
    const before = this.state;
    this.state = state;
    this.seenAt = performance.now();
    const { elapsed } = this;
    const inStep =
      state?.status === before?.status && state?.speed === before?.speed && Math.abs(elapsed - expected) < 50;
    // A piece that falls on the full second brings the tick along, which saves waking up twice.
    if (!inStep || Math.floor(elapsed / 1000) !== this.second) this.tick();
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
