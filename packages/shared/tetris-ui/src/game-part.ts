import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { defaultPresentation, inheritedLanguage, type Presentation } from '@tetris-elements/ui/page';
import type { GameLink } from '@tetris-elements/protocol';
import { createShadowRoot } from '@tetris-elements/ui/element';

/**
 * An element that shows a game's state or sends it commands, in that game's language and theme.
 *
 * @attr {string} for - The id of the game, lesson or replay to link to. Without it, the element links to the nearest one around it.
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The box around all that the element shows, while the theme is `contrast`.
 */
export abstract class GamePart extends LitElement {
  @property() for: string | null = null;

  protected abstract readonly link: GameLink;

  /** The game's language, theme and scale. Until there is a game, it has the page's language and the default look. */
  protected get context(): Presentation {
    return this.link.game?.context ?? defaultPresentation(inheritedLanguage(this));
  }

  protected override createRenderRoot(): ShadowRoot {
    return createShadowRoot(this);
  }
}
