import { InternalElement } from '@tetris-elements/ui/guest';

/** The base class of the elements inside `<tetris-studio>`. Their styles begin with `baseStyles`. */
export abstract class StudioElement extends InternalElement {
  /** Fires an event for the parent, which listens on this element. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
