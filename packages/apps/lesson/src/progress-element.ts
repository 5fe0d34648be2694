import { property } from 'lit/decorators.js';
import { InternalElement } from '@tetris-elements/ui/element';
import type { Progress } from './progress/progress.js';

export type DialogName = 'tasks' | 'hand-in' | 'afresh' | 'finish' | 'go-on' | 'settings' | 'solution';

/** Returns a click listener that asks for this dialog. */
export type Opens = (name: DialogName) => () => void;

/** The base class of the lesson's elements. They show the progress, and send their requests up to `LessonView`. */
export abstract class ProgressElement extends InternalElement {
  /** It is changed in place, so the element renders each time that the lesson does. */
  @property({ attribute: false, hasChanged: () => true }) progress!: Progress;

  protected selectTask(index: number): void {
    this.dispatchEvent(new CustomEvent('task-select', { detail: index, bubbles: true, composed: true }));
  }

  protected readonly opens: Opens = (name) => () =>
    this.dispatchEvent(new CustomEvent('dialog-open', { detail: name, bubbles: true, composed: true }));
}
