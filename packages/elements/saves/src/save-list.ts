import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { readRound } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { fitsTask, isRunning, type GameLink } from '@tetris-elements/protocol';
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
import { storeProblems, StoreQuery, type Answer } from '@tetris-elements/ui/stored';
import { fileButton } from '@tetris-elements/ui/widgets';
import { message } from './message.js';
import { PAGE_SIZE, pager } from './pager.js';
import { exportSave, importProblemText, importSave } from './save-files.js';
import { saveName, saveRow, type RowActions } from './save-row.js';

/** The text is a function, so that it follows a change of language. */
interface Notice {
  readonly text: (t: Translator) => string;
  readonly failure?: boolean;
}

/** The saves, a page at a time, and what a player can do with them. */
export class SaveList {
  private readonly query: StoreQuery<SavePage>;
  private database = '';
  private offset = 0;
  private notice?: Notice;
  private deleting?: Save;
  /** A newcomer has nothing to list, so at first one button stands for the list and its import. */
  private folded = true;

  private readonly actions: RowActions = {
    load: (save) => this.load(save),
    export: exportSave,
    delete: (save) => this.ask(save),
  };

  constructor(
    private readonly host: LitElement & { readonly hasWatchButton: boolean },
    private readonly link: GameLink,
  ) {
    this.query = new StoreQuery(host);
  }

  /** Forgets the page, the message and any question. */
  reset(): void {
    this.offset = 0;
    this.notice = undefined;
    this.deleting = undefined;
  }

  /** @param alone Whether the list is all that its element shows. Then it has no heading, and is never folded. */
  render(t: Translator, database: string, alone: boolean): unknown {
    if (database !== this.database) this.reset();
    this.database = database;
    const { task } = this.link.state!;
    const { value: page, failure } = this.currentPage();
    if (alone || failure || page?.saves.length) this.folded = false;
    if (this.folded) return page && this.unfoldButton(t);
    const notice = this.notice ?? (failure && storeFailure(failure));
    const heading = t.msg('Saved games', { id: 'saves.heading', desc: 'Heading of the list of saves' });
    const importLabel = t.msg('Import file', {
      id: 'saves.import',
      desc: 'Button that adds a save from a file',
    });
    return html`<div class="saves" part="saves" role="group" aria-label=${heading} tabindex="-1">
        ${alone ? nothing : html`<h2 class="caption">${heading}</h2>`} ${task && page && taskNote(t)}
        ${page && this.rows(t, page)}
        <div class="foot">
          <div role="status">${notice && message(notice.text(t), notice.failure ?? false)}</div>
          ${page && pager(t, page, (target) => this.turnTo(target))}
          ${fileButton(importLabel, '.json,application/json', (file) => void this.attempt(this.import(file)))}
        </div>
      </div>
      ${this.deleting && this.deleteQuestion(t, this.deleting)}`;
  }

  /** On a page that sets a task, only the saves of that task count. */
  private currentPage(): Answer<SavePage> {
    const { database, offset } = this;
    const { task } = this.link.state!;
    const accepts = task ? (round: unknown): boolean => fitsTask(Object(round).setup, task) : undefined;
    const read = (): Promise<SavePage> => readSaves(database, offset, PAGE_SIZE, accepts);
    return this.query.get({ database, list: JSON.stringify(task), page: offset, read });
  }

  private unfoldButton(t: Translator): TemplateResult {
    const unfold = (): void => {
      this.folded = false;
      this.host.requestUpdate();
    };
    return html`<button part="button open" @click=${unfold}>${actionNames(t).load}</button>`;
  }

  private rows(t: Translator, { saves }: SavePage): TemplateResult {
    if (!saves.length) {
      const text = t.msg('No saved games yet. You can save at any time during a round.', {
        id: 'saves.empty',
        desc: 'In place of an empty list',
      });
      return html`<p class="panel none">${text}</p>`;
    }
    const canLoad = !isRunning(this.link.state!) && this.link.state!.status !== 'closed';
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
        this.ask(undefined);
        if (yes) void this.attempt(this.delete(save));
      },
    });
  }

  private load(save: Save): void {
    const reading = readRound(save.round);
    if (!reading.ok) return this.tell({ text: (t) => fileProblemText(reading.problem, t), failure: true });
    this.link.send({ type: 'load', round: save.round });
    const text = (t: Translator): string =>
      t.msg(str`“${saveName(t, save)}” is loaded. Start the game to go on.`, {
        id: 'saves.loaded',
        desc: 'The save’s date and time',
      });
    this.tell({ text });
  }

  private async delete({ id }: Save): Promise<Notice> {
    await deleteSave(this.database, id);
    return { text: (t) => t.msg('Deleted.', { id: 'saves.deleted', desc: 'A save is gone' }) };
  }

  private async import(file: File): Promise<Notice> {
    const problem = await importSave(this.database, file, this.link.state!.task);
    if (problem)
      return { text: (t) => importProblemText(problem, t, this.host.hasWatchButton), failure: true };
    this.offset = 0;
    return {
      text: (t) =>
        t.msg('Imported. It is at the top of the list.', {
          id: 'saves.imported',
          desc: 'A file became a save',
        }),
    };
  }

  private async attempt(work: Promise<Notice>): Promise<void> {
    this.tell(undefined);
    try {
      this.tell(await work);
    } catch (error) {
      this.tell(storeFailure(reasonOf(error)));
    }
  }

  private turnTo(offset: number): void {
    this.offset = offset;
    this.host.renderRoot.querySelector('ul')?.scroll(0, 0);
    this.tell(undefined);
  }

  private ask(save: Save | undefined): void {
    this.deleting = save;
    this.host.requestUpdate();
  }

  private tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.host.requestUpdate();
  }
}

function storeFailure(reason: StoreReason): Notice {
  return { text: (t) => storeProblems(t)[reason], failure: true };
}

function taskNote({ msg }: Translator): TemplateResult {
  const text = msg('Only saves of this page’s task are listed.', {
    id: 'saves.task-only',
    desc: 'Above the list of saves',
  });
  return html`<p class="caption">${text}</p>`;
}
