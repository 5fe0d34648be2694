import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { guestRoot } from '@tetris-elements/ui/guest';
import type { Presentation } from '@tetris-elements/ui/page';

/** The base class of the elements inside `<tetris-studio>`. Their styles begin with `baseStyles`. */
export abstract class StudioElement extends LitElement {
  /** The language, the theme and the scale, which each element passes on to its children. */
  @property({ attribute: false }) context!: Presentation;

  protected get t(): Translator {
    return this.context.t;
  }

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  /** Fires an event for the parent, which listens on this element. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
