import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { focusIsFree } from '@tetris-elements/ui/page';
import { GameLink, isRunning, type SaveOutcome } from '@tetris-elements/protocol';
import { addSave, databaseName } from '@tetris-elements/store';
import { GamePart } from '@tetris-elements/tetris-ui';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { SaveButton } from './save-button.js';
import { saveButtonStyles } from './save-button.styles.js';
import { SaveList } from './save-list.js';
import { saveListStyles } from './save-list.styles.js';

/**
 * Stores the game's saves on this computer. It shows a Save button while a round runs, and otherwise the list, where
 * a save can be loaded, exported, imported and deleted. Whatever its view, it answers `tetris-save`.
 *
 * @tag tetris-saves
 * @attr {'all' | 'button' | 'list'} view - `button` is the Save button alone, as an icon for a toolbar; `list` is the list alone.
 * @csspart message - Says whether saving, loading or importing has worked.
 * @csspart saves - The list.
 * @csspart saved-round - A row. It holds `thumbnail` and `date`.
 * @csspart button - Any button. Each is also `save`, `open`, `load`, `export`, `delete`, `import`, `newer` or `older`.
 */
export class TetrisSaves extends GamePart {
  static override styles = [skinStyles, blockStyles, saveButtonStyles, saveListStyles];

  @property() view: 'all' | 'button' | 'list' = 'all';

  /**
   * Whether the button that opens a replay file stands beside the list, so that a message may name it.
   * @internal
   */
  @property({ attribute: false }) hasWatchButton = false;

  @state() private outcome?: SaveOutcome;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, saving, loaded, task }) => [status, saving, loaded, task],
    on: {
      'tetris-save': ({ round, signal, respondWith }) =>
        respondWith(addSave(this.database, round, { signal })),
      'tetris-saved': (outcome) => (this.outcome = outcome),
    },
  });

  private readonly button = new SaveButton(this, this.link);
  private readonly list = new SaveList(this, this.link);
  private hadFocus = false;

  private get database(): string {
    return databaseName('tetris', this.context.storage);
  }

  protected override willUpdate(): void {
    this.hadFocus = this.shadowRoot!.activeElement !== null;
    if (this.link.state && isRunning(this.link.state)) this.list.reset();
  }

  protected override render(): TemplateResult {
    const { context, view } = this;
    const { state } = this.link;
    if (!state) return skin(context, nothing);
    const showsList = view === 'list' || (view !== 'button' && !isRunning(state));
    return skin(
      context,
      html`${view === 'list' ? nothing : this.button.render(context.t, this.outcome, view === 'button')}
      ${showsList ? this.list.render(context.t, this.database, view === 'list') : nothing}`,
    );
  }

  /** The focus of a button that has gone passes to the list, or else to the game. */
  protected override updated(): void {
    if (!this.hadFocus || !focusIsFree(this)) return;
    (this.renderRoot.querySelector<HTMLElement>('.saves') ?? this.link.game)?.focus({ preventScroll: true });
  }
}
