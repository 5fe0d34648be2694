import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameLink, type SaveOutcome } from '@tetris-elements/protocol';
import { addSave, databaseName } from '@tetris-elements/store';
import { GamePart } from '@tetris-elements/tetris-ui';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { reportRemovedFocus } from './removed-focus.js';
import './save-button.js';
import './save-list.js';
import type { SaveList } from './save-list.js';

/**
 * The saves element lets the player save a round on this computer and go on with it later. During a round it shows
 * a Save button. At other times it shows the list, where a save can be loaded, exported, imported and deleted. It
 * answers `tetris-save` in every `view`. In a challenge it has no Save button and loads nothing.
 *
 * @tag tetris-saves
 * @attr {'all' | 'button' | 'list'} view - `all` shows the Save button or the list, whichever is due. `button` is the Save button alone, as an icon for a toolbar; `list` is the list alone.
 * @csspart message - Says whether saving, loading or importing has worked.
 * @csspart saves - The list.
 * @csspart saved-round - A row. It holds `thumbnail` and `date`.
 * @csspart button - Any button. Each is also `save`, `open`, `load`, `export`, `delete`, `import`, `newer` or `older`.
 */
export class TetrisSaves extends GamePart {
  static override styles = baseStyles;

  @property() view: 'all' | 'button' | 'list' = 'all';

  /**
   * Whether the button that opens a replay file stands beside the list, so that a message may name it.
   * @internal
   */
  @property({ attribute: false }) hasWatchButton = false;

  @state() private outcome?: SaveOutcome;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, saving, loaded, task, challenge }) => [
      status,
      saving,
      loaded,
      task,
      challenge,
      this.link.game!.challenge,
    ],
    on: {
      'tetris-save': ({ round, signal, respondWith }) =>
        respondWith(addSave(this.database, round, { signal })),
      'tetris-saved': (outcome) => (this.outcome = outcome),
    },
  });

  constructor() {
    super();
    reportRemovedFocus(this);
    this.addEventListener('focus-removed', () => this.restoreFocus());
  }

  private get database(): string {
    return databaseName('tetris', this.context.storage);
  }

  protected override willUpdate(): void {
    if (!this.link.state) this.outcome = undefined;
  }

  protected override render(): TemplateResult {
    const { context, view, link } = this;
    if (!link.state) return baseBox(context, nothing);
    const button = html`<tetris-save-button
      .context=${context}
      .gameState=${link.state}
      .outcome=${this.outcome}
      .iconOnly=${view === 'button'}
      @focus-removed=${this.restoreFocus}
      @save-click=${() => link.send({ type: 'save' })}
    ></tetris-save-button>`;
    const list = html`<tetris-save-list
      .context=${context}
      .gameState=${link.state}
      .database=${this.database}
      .inChallenge=${Boolean(link.game!.challenge)}
      .alone=${view === 'list'}
      .hasWatchButton=${this.hasWatchButton}
      @focus-removed=${this.restoreFocus}
      @save-load=${({ detail: round }: CustomEvent<unknown>) => link.send({ type: 'load', round })}
    ></tetris-save-list>`;
    return baseBox(context, [view === 'list' ? nothing : button, view === 'button' ? nothing : list]);
  }

  /** When the focused button has been removed, the list takes the focus, or else the game. */
  private restoreFocus(): void {
    if (!this.renderRoot.querySelector<SaveList>('tetris-save-list')?.takeFocus())
      this.link.game?.focus({ preventScroll: true });
  }
}
