import { LitElement, type TemplateResult, type PropertyDeclarations } from 'lit';
import { Translator } from '@tetris-elements/i18n';
import type { GameLink } from '@tetris-elements/protocol';
import { inheritedLanguage, type Context } from '@tetris-elements/ui/context';
import { skin } from '@tetris-elements/ui/skin';

/**
 * An element that shows a game's state or sends it commands, in that game's language and theme.
 *
 * @attr {string} for - The id of the game to link to. Without it, the nearest game around the element.
 * @csspart base - The box around all that the element shows.
 */
export abstract class GamePart extends LitElement {
  static override properties: PropertyDeclarations = { for: {} };

  for: string | null = null;

  protected abstract readonly link: GameLink;

  /** The game's. Until there is a game, the page's language and the default look. */
  protected get context(): Context {
    return (
      this.link.game?.context ?? {
        t: new Translator(inheritedLanguage(this)),
        theme: 'bib',
        scale: 100,
        storage: 'default',
      }
    );
  }

  protected abstract content(t: Translator): unknown;

  protected override render(): TemplateResult {
    const { context } = this;
    return skin(context, this.content(context.t));
  }
}
