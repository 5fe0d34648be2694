import type { CSSResultGroup, CSSResultOrNative } from 'lit';
import { InternalElement } from '@tetris-elements/ui/element';
import { baseStyles } from '@tetris-elements/ui/theme';
import { commonStyles } from './base.styles.js';

/** The base class of the elements inside `<tetris-studio>`. */
export abstract class StudioElement extends InternalElement {
  /** An element's own `styles` come after those that all have. */
  protected static override finalizeStyles(styles: CSSResultGroup = []): CSSResultOrNative[] {
    return super.finalizeStyles([baseStyles, commonStyles, styles]);
  }

  /** Fires an event for the parent, which listens on this element. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
