import { property } from 'lit/decorators.js';
import { InternalElement } from '@tetris-elements/ui/guest';
import type { Progress } from './progress/progress.js';

export type DialogName = 'tasks' | 'hand-in' | 'afresh' | 'settings' | 'solution';

/** The events that a `ProgressElement` sends to its lesson, with their details. The lesson's view stops them. */
interface Requests {
  'task-select': number;
  'dialog-open': DialogName;
}

/** The base class of the lesson's elements that show the pupil's progress. */
export abstract class ProgressElement extends InternalElement {
  /** It is changed in place, so the element renders each time that the lesson does. */
  @property({ attribute: false, hasChanged: () => true }) progress!: Progress;

  protected request<Type extends keyof Requests>(type: Type, detail: Requests[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
