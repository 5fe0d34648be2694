import { css, LitElement, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import type { Presentation } from '../page/index.js';
import { baseStyles } from '../theme/index.js';
import { exportPartsAround } from './export-parts.js';
import { createShadowRoot } from './shadow-root.js';

/**
 * The base class of an element that only our own elements render. It inherits the theme, the font and the writing
 * direction from the element around it, has no box of its own, and exports all of its parts.
 */
export abstract class InternalElement extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  /** The language, theme, scale and storage name of the element around it. */
  @property({ attribute: false }) context!: Presentation;

  /** Marks the element for `exportPartsAround`, since `instanceof` fails between two copies of our code. */
  readonly exportsAllParts = true;

  protected get t(): Translator {
    return this.context.t;
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = createShadowRoot(this);
    this.addController({ hostUpdated: () => exportPartsAround(root) });
    return root;
  }
}
