import { html, nothing, type PropertyDeclarations } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { GamePart } from '@tetris-elements/part/part';
import { loadName } from '@tetris-elements/part/start-names';
import { GameLink, isRunning, type SaveOutcome } from '@tetris-elements/protocol';
import { databaseName } from '@tetris-elements/store/presence';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skinStyles } from '@tetris-elements/ui/skin';
import { StoreWatch } from '@tetris-elements/ui/store-watch';
import type { SavesView } from './saves-view.js';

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
  static override properties: PropertyDeclarations = { view: {}, outcome: { state: true } };

  static override styles = skinStyles;

  view: 'all' | 'button' | 'list' = 'all';

  private outcome?: SaveOutcome;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, saving, loaded }) => [status, saving, loaded],
    on: {
      'tetris-save': ({ round, signal, respondWith }) => {
        const database = this.database!;
        respondWith(import('./saves-view.js').then(({ addSave }) => addSave(database, round, signal)));
      },
      'tetris-saved': (outcome) => (this.outcome = outcome),
    },
  });

  private readonly stored = new StoreWatch(this, () => (this.view === 'button' ? undefined : this.database));
  private readonly working = new Lazy(this, () => import('./saves-view.js'));
  private saves?: SavesView;

  private get database(): string | undefined {
    return this.link.game ? databaseName('tetris', this.context.storage) : undefined;
  }

  protected content(t: Translator): unknown {
    const { link, view, stored } = this;
    if (!link.state) return nothing;
    const needed = view === 'list' || stored.revision || isRunning(link.state);
    const working = needed ? this.working.get() : this.working.module;
    if (working) return (this.saves ??= new working.SavesView(this, link, stored)).render(t, this.outcome);
    if (needed || stored.revision !== 0) return nothing;
    // A first visit has no saves to list, so the list with its import is fetched only on request.
    return html`<button part="button open" @click=${() => this.working.load()}>${loadName(t)}</button>`;
  }
}
