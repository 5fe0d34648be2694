import { html } from 'lit';
import { HEIGHT, QUEUE_LIMIT } from '@tetris-elements/engine';
import { queueIn } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';
import { changing } from '@tetris-elements/ui/widgets';
import type { Desk } from './desk.js';
import type { DraftTask } from './draft.js';
import { FUMEN_LIMIT, readFumen, writeFumen, type FumenProblem, type Unused } from './fumen.js';

export const FUMEN = 'Fumen';

/** The most characters that a notice quotes. */
const QUOTE_LIMIT = 120;

/** Shows the task's position as a fumen, and takes one in its place. */
export function askFumen(desk: Desk, { startBoard, queue }: DraftTask, problem?: FumenProblem): void {
  const { t, workbook } = desk;
  const { msg } = t;
  const take = ({ target }: Event): void => {
    const dialog = (target as Element).closest('tetris-dialog')!;
    const position = readFumen(dialog.querySelector('input')!.value);
    if (typeof position === 'string') return askFumen(desk, workbook.task!, position);
    dialog.close();
    desk.close();
    workbook.edit({ startBoard: position.startBoard, queue: position.queue || queue, rules: 'modern' });
    desk.tell((t) => unusedWords(position.unused, t));
  };
  const takeOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Or the key would press the button that gets the focus back.
    event.preventDefault();
    take(event);
  };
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
        <input autofocus autocomplete="off" spellcheck="false" placeholder="v115@…" @keydown=${takeOnEnter} />
      </label>
      <button class="primary" @click=${take}>
        ${msg('Use it', { id: 'studio.fumen.take', desc: 'Button that reads the pasted fumen' })}
      </button>
    </div>
    <p class="problem" role="alert">${changing(problem ? problemWords(t)[problem] : '')}</p>
    <label class="field code">
      <span class="caption">${copyLabel}</span>
      <input
        readonly
        .value=${writeFumen({ startBoard, queue: queueIn(queue) ?? '' })}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
    </label>
  </div>`;
  desk.ask(plainDialog(t, { kind: 'wide', heading: FUMEN, close: () => desk.close(), content }));
}

function unusedWords({ fromPage, comment, pieces, rowBelow, words }: Unused, { msg }: Translator): string {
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

function problemWords({ msg }: Translator): Record<FumenProblem, string> {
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
