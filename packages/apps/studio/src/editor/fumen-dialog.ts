import { html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { HEIGHT, QUEUE_LIMIT, ROUND_FIELDS } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { dialogHostStyles } from '../base.styles.js';
import { fieldStyles } from '../fields.styles.js';
import type { EditedPlayTask } from '../lessons/edited-play-task.js';
import { EditorElement } from './editor-element.js';
import { FUMEN_LIMIT, readFumen, writeFumen, type FumenProblem, type Unused } from './fumen.js';
import { sharedStyles } from './shared.styles.js';

/** The most characters that a notice quotes. */
const QUOTE_LIMIT = 120;

/**
 * Shows the selected task's position as a fumen, and takes one in its place.
 *
 * @internal
 * @fires close
 */
export class FumenDialog extends EditorElement {
  static override styles = [dialogHostStyles, fieldStyles, sharedStyles];

  @state() private problem?: FumenProblem;

  @query('input') private readonly input!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { t, problem } = this;
    const { msg } = t;
    const { startBoard = [], queue = '' } = (this.editor.task as Partial<EditedPlayTask> | undefined) ?? {};
    const explanation = msg(
      'Players share positions as fumen codes. The first page of one replaces this position and its pieces, under the modern rules.',
      { id: 'studio.fumen.text', desc: 'Explains the dialog' },
    );
    const pasteLabel = msg('Paste a code or a link', { id: 'studio.fumen.paste', desc: 'Label of a field' });
    const copyLabel = msg('This position, to copy', { id: 'studio.fumen.code', desc: 'Label of a field' });
    const content = html`<div class="stack">
      <p>${explanation}</p>
      <div class="row">
        <label class="field code">
          <span class="caption">${pasteLabel}</span>
          <input
            autofocus
            autocomplete="off"
            spellcheck="false"
            placeholder="v115@…"
            @keydown=${this.handleKey}
          />
        </label>
        <button class="primary" @click=${this.apply}>
          ${msg('Use it', { id: 'studio.fumen.take', desc: 'Button that reads the pasted fumen' })}
        </button>
      </div>
      <p class="problem" role="alert">${dynamicText(problem ? problemTexts(t)[problem] : '')}</p>
      <label class="field code">
        <span class="caption">${copyLabel}</span>
        <input
          readonly
          .value=${writeFumen({ startBoard, queue: ROUND_FIELDS.queue.read(queue) ?? '' })}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
    </div>`;
    return plainDialog(t, { kind: 'wide', heading: 'Fumen', close: () => this.emit('close'), content });
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Otherwise the key would press the button that gets the focus back.
    event.preventDefault();
    this.apply(event);
  }

  private apply(event: Event): void {
    const position = readFumen(this.input.value);
    if (typeof position === 'string') return void (this.problem = position);
    const { startBoard, queue, unused } = position;
    closeThen(() => this.emit('close'))(event);
    this.editor.edit({ startBoard, ...(queue && { queue }), rules: 'modern' });
    this.workspace.showNotice((t) => unusedText(unused, t));
  }
}

function unusedText({ fromPage, comment, pieces, rowBelow, words }: Unused, { msg }: Translator): string {
  const sentences = [
    fromPage &&
      msg(
        str`Page ${fromPage} of the fumen begins another position, so the pages from there on are not used.`,
        {
          id: 'studio.fumen.unused.pages',
          desc: 'After a fumen was read',
        },
      ),
    pieces &&
      msg(str`Only its first ${QUEUE_LIMIT} pieces are used.`, {
        id: 'studio.fumen.unused.pieces',
        desc: 'After a fumen was read',
      }),
    rowBelow &&
      msg('The fumen’s row below the floor is not used.', {
        id: 'studio.fumen.unused.row',
        desc: 'After a fumen was read',
      }),
    comment &&
      msg(str`The fumen’s comment is not used: “${shortened(comment)}”.`, {
        id: 'studio.fumen.unused.comment',
        desc: 'After a fumen was read',
      }),
    words &&
      msg(str`The text after the code is not used: “${shortened(words)}”.`, {
        id: 'studio.fumen.unused.words',
        desc: 'After a fumen was read',
      }),
  ];
  return sentences.filter(Boolean).join(' ');
}

function shortened(text: string): string {
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

function problemTexts({ msg }: Translator): Record<FumenProblem, string> {
  return {
    'too-long': msg(str`This is too long. The limit is ${FUMEN_LIMIT} characters.`, {
      id: 'studio.fumen.too-long',
      desc: 'Why a fumen was refused',
    }),
    'no-fumen': msg(
      'There is no fumen in this. A code begins with v115@. Open a short link first, and copy the address that it leads to.',
      { id: 'studio.fumen.none', desc: 'Why a fumen was refused' },
    ),
    damaged: msg('This fumen is damaged or cut off. Copy it again.', {
      id: 'studio.fumen.damaged',
      desc: 'Why a fumen was refused',
    }),
    'too-high': msg(str`This position is higher than the field’s ${HEIGHT} rows.`, {
      id: 'studio.fumen.too-high',
      desc: 'Why a fumen was refused',
    }),
  };
}

define('tetris-studio-fumen', FumenDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-fumen': FumenDialog;
  }
}
