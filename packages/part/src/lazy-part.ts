import type { Translator } from '@tetris-elements/i18n';
import type { GameLink } from '@tetris-elements/protocol';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skinStyles } from '@tetris-elements/ui/skin';
import { GamePart } from './part.js';

export interface View {
  render(t: Translator): unknown;
}

/**
 * A part that the start area doesn't show. Its tag is defined at once, and its view is fetched when it first
 * comes onto a page; `updateComplete` waits for that.
 */
export abstract class LazyPart<Shown extends View = View> extends GamePart {
  static override styles = skinStyles;

  protected shown?: Shown;

  private readonly code = new Lazy(this, () => this.importView());

  protected abstract readonly importView: () => Promise<{
    default: new (host: never, link: GameLink) => Shown;
  }>;

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.shown) {
      const code = await this.code.load();
      this.shown = code && new code.default(this as never, this.link);
    }
    super.scheduleUpdate();
  }

  protected content(t: Translator): unknown {
    return this.shown?.render(t);
  }
}
