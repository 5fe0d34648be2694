import { html, nothing, type ReactiveController } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { blockStyles } from '@tetris-elements/part/blocks';
import { isRunning, type GameLink, type SaveOutcome } from '@tetris-elements/protocol';
import type { StoreWatch } from '@tetris-elements/ui/store-watch';
import { SaveButton } from './save-button.js';
import { saveButtonStyles } from './save-button.styles.js';
import { SaveList } from './save-list.js';
import { saveListStyles } from './save-list.styles.js';
import type { TetrisSaves } from './saves.js';

export { addSave } from '@tetris-elements/store/saves';

export const styles = [blockStyles, saveButtonStyles, saveListStyles];

/** The working part of `<tetris-saves>`. */
export class SavesView implements ReactiveController {
  private readonly button: SaveButton;
  private readonly list: SaveList;
  private hadFocus = false;

  constructor(
    private readonly host: TetrisSaves,
    private readonly link: GameLink,
    stored: StoreWatch,
  ) {
    this.button = new SaveButton(host, link);
    this.list = new SaveList(host, link, stored);
    host.addController(this);
  }

  render(t: Translator, outcome: SaveOutcome | undefined): unknown {
    const { view, shadowRoot } = this.host;
    this.hadFocus = shadowRoot!.activeElement !== null;
    const running = isRunning(this.link.state!);
    if (running) this.list.rest();
    const showsList = view === 'list' || (view !== 'button' && !running);
    return html`${view === 'list' ? nothing : this.button.render(t, outcome, view === 'button')}
    ${showsList ? this.list.render(t, view !== 'list') : nothing}`;
  }

  /** The focus of a button that has gone passes to the list, or else to the game. */
  hostUpdated(): void {
    const root = this.host.shadowRoot!;
    if (this.hadFocus && !root.activeElement && document.activeElement === document.body) {
      (root.querySelector<HTMLElement>('.saves') ?? this.link.game)?.focus({ preventScroll: true });
    }
    this.hadFocus = false;
  }
}
