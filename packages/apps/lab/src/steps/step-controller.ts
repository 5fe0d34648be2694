import type { LitElement, ReactiveController } from 'lit';
import { VisibilityWatcher } from '@tetris-elements/ui/input';
import type { Move } from '../run/types.js';

/** For how many milliseconds each piece shows while the round plays. */
const PIECE_TIME = 400;

/** Knows which move of a round shows, and plays the moves one after the other while they can be seen. */
export class StepController implements ReactiveController {
  moves: readonly Move[] = [];
  /** The index after the last move is the round's end. */
  index = 0;
  isPlaying = false;

  private timer?: ReturnType<typeof setInterval>;
  private readonly visibility = new VisibilityWatcher(() => this.pause());

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** A round in which the bot has failed ends with that move. */
  get lastIndex(): number {
    const { moves } = this;
    return moves.at(-1)?.placement ? moves.length : Math.max(0, moves.length - 1);
  }

  /** The move at which the bot has failed, or else the first one with a problem, or else -1. */
  get problemIndex(): number {
    const { moves } = this;
    return moves.at(-1)?.placement ? moves.findIndex(({ problem }) => problem) : moves.length - 1;
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** Opens a round at its problem, or else at its first move. */
  open(moves: readonly Move[]): void {
    this.moves = moves;
    this.goTo(this.problemIndex);
  }

  goTo(index: number): void {
    this.pause();
    this.index = Math.min(Math.max(index, 0), this.lastIndex);
  }

  play(): void {
    const { host } = this;
    this.goTo(this.index === this.lastIndex ? 0 : this.index);
    this.isPlaying = true;
    this.timer = setInterval(() => {
      if (++this.index >= this.lastIndex) this.goTo(this.lastIndex);
      host.requestUpdate();
    }, PIECE_TIME);
    // The host has no box of its own.
    void host.updateComplete.then(() => {
      if (this.isPlaying) this.visibility.watch([host.renderRoot.firstElementChild!]);
    });
  }

  pause(): void {
    clearInterval(this.timer);
    this.visibility.stop();
    this.isPlaying = false;
    this.host.requestUpdate();
  }
}
