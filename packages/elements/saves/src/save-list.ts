import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { readRound } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { fitsPageSetup, isRunning, type GameState } from '@tetris-elements/protocol';
import {
  deleteSave,
  readSaves,
  reasonOf,
  type Save,
  type SavePage,
  type StoreReason,
} from '@tetris-elements/store';
import { actionNames, fileProblemText } from '@tetris-elements/tetris-ui/names';
import { question } from '@tetris-elements/ui/dialogs';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { storeProblemTexts, StoreQuery, type QueryResult } from '@tetris-elements/ui/stored';
import { fileButton } from '@tetris-elements/ui/widgets';
import { message } from './message.js';
import { PAGE_SIZE, pager } from './pager.js';
import { reportRemovedFocus } from './removed-focus.js';
import { exportSave, importProblemText, importSave } from './save-files.js';
import { saveListStyles } from './save-list.styles.js';
import { saveName, saveRow, type RowActions } from './save-row.js';

interface StatusMessage {
  /** It is a function, so that the text changes with the language. */
  readonly text: (t: Translator) => string;
  readonly isFailure?: boolean;
}

/**
 * The saves, a page at a time, and what a player can do with them.
 *
 * @element tetris-save-list
 * @fires {CustomEvent<unknown>} save-load - The player wants to load this saved round.
 */
export class SaveList extends InternalElement {
  static override styles = [InternalElement.styles, saveListStyles];

  @property({ attribute: false }) gameState!: GameState;
  @property() database = '';
  /** Whether the list is all that `<tetris-saves>` shows. It then has no heading, and is also shown during a round. */
  @property({ type: Boolean }) alone = false;
  /** Whether the page has a challenge, so that no save can be loaded. */
  @property({ type: Boolean }) inChallenge = false;
  /** Whether a message may name the button that opens a replay file. */
  @property({ type: Boolean }) hasWatchButton = false;

  @state() private offset = 0;
  @state() private status?: StatusMessage;
  @state() private saveToDelete?: Save;
  /** A new player has no saves, so at first one button replaces the list and its import. */
  @state() private isCollapsed = true;

  private readonly query = new StoreQuery<SavePage>(this);
  private readonly actions: RowActions = {
    load: (save) => this.load(save),
    export: exportSave,
    delete: (save) => (this.saveToDelete = save),
  };

  constructor() {
    super();
    reportRemovedFocus(this);
  }

  private get isShown(): boolean {
    return this.alone || !isRunning(this.gameState);
  }

  /** Moves the focus to the list, and returns false if there is none. */
  takeFocus(): boolean {
    this.performUpdate();
    const list = this.renderRoot.querySelector<HTMLElement>('.saves');
    list?.focus({ preventScroll: true });
    return list !== null;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('database') || isRunning(this.gameState)) {
      this.offset = 0;
      this.status = this.saveToDelete = undefined;
    }
    if (!this.isShown) return;
    const { value: page, failure } = this.currentPage();
    if (this.alone || failure || page?.saves.length) this.isCollapsed = false;
  }

  protected override render(): unknown {
    if (!this.isShown) return nothing;
    const { t, alone, inChallenge } = this;
    const { task } = this.gameState;
    const { value: page, failure } = this.currentPage();
    if (this.isCollapsed)
      return page && !inChallenge
        ? html`<button part="button open" @click=${() => (this.isCollapsed = false)}>
            ${actionNames(t).load}
          </button>`
        : nothing;
    const status = this.status ?? (failure && storeFailure(failure));
    const heading = t.msg('Saved games', { id: 'saves.heading', desc: 'Heading of the list of saves' });
    const importLabel = t.msg('Import file', {
      id: 'saves.import',
      desc: 'Button that adds a save from a file',
    });
    // The block styles select by the theme, and the pager by the direction.
    return html`<div
        class="saves"
        dir=${t.dir}
        data-theme=${this.context.theme}
        part="saves"
        role="group"
        aria-label=${heading}
        tabindex="-1"
      >
        ${alone ? nothing : html`<h2 class="caption">${heading}</h2>`} ${task && page && taskNote(t)}
        ${inChallenge ? challengeNote(t) : nothing} ${page && this.rows(t, page)}
        <div class="footer">
          <div role="status">${status && message(status.text(t), status.isFailure ?? false)}</div>
          ${page && pager(t, page, (target) => this.turnTo(target))}
          ${fileButton(importLabel, '.json,application/json', (file) => void this.showStatusOf(this.import(file)))}
        </div>
      </div>
      ${this.saveToDelete && this.deleteQuestion(t, this.saveToDelete)}`;
  }

  /** On a page that sets its own round, only the saves of that round are listed. */
  private currentPage(): QueryResult<SavePage> {
    const { database, offset } = this;
    const { task } = this.gameState;
    const accepts = task ? (round: unknown): boolean => fitsPageSetup(Object(round).setup, task) : undefined;
    const read = (): Promise<SavePage> => readSaves(database, offset, PAGE_SIZE, accepts);
    return this.query.get({ database, list: JSON.stringify(task), page: offset, read });
  }

  private rows(t: Translator, { saves }: SavePage): unknown {
    if (!saves.length) {
      const text = t.msg('No saved games yet. You can save at any time during a round.', {
        id: 'saves.empty',
        desc: 'In place of an empty list',
      });
      return this.inChallenge ? nothing : html`<p class="panel none">${text}</p>`;
    }
    const canLoad = !this.inChallenge && ['ready', 'over'].includes(this.gameState.status);
    return html`<ul>
      ${repeat(
        saves,
        ({ id }) => id,
        (save) => saveRow(t, save, this.actions, canLoad),
      )}
    </ul>`;
  }

  private deleteQuestion(t: Translator, save: Save): TemplateResult {
    const name = saveName(t, save);
    return question(t, {
      heading: t.msg('Delete this save?', {
        id: 'saves.delete-heading',
        desc: 'Question before a save is deleted',
      }),
      text: t.msg(str`“${name}” is deleted for good.`, {
        id: 'saves.delete-text',
        desc: 'The save’s date and time',
      }),
      answer: (yes) => {
        this.saveToDelete = undefined;
        if (yes) void this.showStatusOf(this.delete(save));
      },
    });
  }

  private load(save: Save): void {
    const result = readRound(save.round);
    if (!result.ok) {
      this.status = { text: (t) => fileProblemText(result.problem, t), isFailure: true };
      return;
    }
    this.dispatchEvent(new CustomEvent('save-load', { detail: save.round }));
    const text = (t: Translator): string =>
      t.msg(str`“${saveName(t, save)}” is loaded. Start the game to go on.`, {
        id: 'saves.loaded',
        desc: 'The save’s date and time',
      });
    this.status = { text };
  }

  private async delete({ id }: Save): Promise<StatusMessage> {
    await deleteSave(this.database, id);
    return { text: (t) => t.msg('Deleted.', { id: 'saves.deleted', desc: 'A save is gone' }) };
  }

  private async import(file: File): Promise<StatusMessage> {
    const problem = await importSave(this.database, file, this.gameState.task);
    if (problem) return { text: (t) => importProblemText(problem, t, this.hasWatchButton), isFailure: true };
    this.offset = 0;
    return {
      text: (t) =>
        t.msg('Imported. It is at the top of the list.', {
          id: 'saves.imported',
          desc: 'A file became a save',
        }),
    };
  }

  private async showStatusOf(work: Promise<StatusMessage>): Promise<void> {
    this.status = undefined;
    this.status = await work.catch((error: unknown) => storeFailure(reasonOf(error)));
  }

  private turnTo(offset: number): void {
    this.offset = offset;
    this.status = undefined;
    this.renderRoot.querySelector('ul')?.scroll(0, 0);
  }
}

define('tetris-save-list', SaveList);

function storeFailure(reason: StoreReason): StatusMessage {
  return { text: (t) => storeProblemTexts(t)[reason], isFailure: true };
}

function challengeNote({ msg }: Translator): TemplateResult {
  const text = msg('There is no saving or loading in a challenge.', {
    id: 'saves.challenge',
    desc: 'Above the list of saves',
  });
  return html`<p class="caption">${text}</p>`;
}

function taskNote({ msg }: Translator): TemplateResult {
  const text = msg('Only saves of this page’s task are listed.', {
    id: 'saves.task-only',
    desc: 'Above the list of saves',
  });
  return html`<p class="caption">${text}</p>`;
}
