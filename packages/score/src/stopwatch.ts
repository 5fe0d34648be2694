import type { ReactiveControllerHost } from 'lit';
import type { GameState } from '@tetris-elements/protocol';

/** Carries a state's `elapsed` on between snapshots, and renders its host at each full second of play. */
export class Stopwatch {
  private state: GameState | null = null;
  private seenAt = 0;
  private timer: number | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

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
    const inStep =
      state?.status === before?.status &&
      state?.speed === before?.speed &&
      Math.abs(this.elapsed - expected) < 50;
    if (!inStep) this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    this.host.requestUpdate();
    if (this.state?.status !== 'playing') return;
    this.timer = setTimeout(() => this.tick(), Math.ceil((1000 - (this.elapsed % 1000)) / this.state.speed));
  }
}
