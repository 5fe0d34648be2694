import { property } from 'lit/decorators.js';
import { playerStart, type Coordinator } from '@tetris-elements/protocol';
import { whileConnected } from '@tetris-elements/ui/page';
import type { MenuItem } from '@tetris-elements/ui/widgets';
import { lessonNames } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import { isAtPuzzle } from './play-task.js';

/** After this many tries a puzzle's solution can be watched. */
const TRIES_BEFORE_SOLUTION = 3;

/** The base class of the play area and the result, which offer the same steps to take next. */
export abstract class PlayElement extends ProgressElement {
  @property({ attribute: false }) game!: Coordinator;

  constructor() {
    super();
    whileConnected(this, (signal) =>
      this.game.addEventListener('tetris-enter', (event) => this.handleEnter(event), { signal }),
    );
  }

  /** Null if no other task is left. */
  protected get nextItem(): MenuItem | null {
    const { next } = this.progress;
    if (next === null) return null;
    return { name: 'next', label: lessonNames(this.t).next, choose: () => this.selectTask(next) };
  }

  /** Null while the solution is not offered. */
  protected get solutionItem(): MenuItem | null {
    if (!isAtPuzzle(this.progress) || this.progress.record.attempts < TRIES_BEFORE_SOLUTION) return null;
    return { name: 'solution', label: lessonNames(this.t).solution, choose: this.opens('solution') };
  }

  protected readonly start = (): void => {
    this.game.send({ type: 'open' });
    this.game.send(playerStart(this.game.state));
  };

  /** Called when Enter is pressed outside play. Cancelling the event replaces what the game would do. */
  protected abstract handleEnter(event: Event): void;
}
