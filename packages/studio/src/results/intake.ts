import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { icon } from '@tetris-elements/ui/widgets';
import { BATCH_LIMIT, type ResultsInbox } from './inbox.js';
import type { LeftOut } from './submission.js';
import { leftOutWords } from './words.js';

const TRAY_ICON = 'M12 3v10M8 9l4 4 4-4M3 14v6h18v-6h-5l-1 3H9l-1-3z';

/** What to do, for as long as there is no table. */
export function invitation(hasTasks: boolean, t: Translator, button: TemplateResult): TemplateResult {
  const { msg } = t;
  const heading = hasTasks
    ? msg('Drop your class’s hand-ins here', { id: 'studio.results.invite', desc: 'Heading' })
    : msg('Open your lesson first', { id: 'studio.results.no-lesson', desc: 'Heading' });
  const text = hasTasks
    ? msg(
        str`Each pupil presses “Hand in” and gives you a file. Add up to ${BATCH_LIMIT} at once: every result is played again and checked against your tasks. Nothing leaves this computer.`,
        { id: 'studio.results.invite.text', desc: 'Hand in is the button lesson.hand-in' },
      )
    : msg(
        'Hand-ins are checked against your own tasks, and the studio has none yet. Open the lesson file on the Write tab, then drop your class’s files here.',
        { id: 'studio.results.no-lesson.text', desc: 'Write is the tab studio.tab.write' },
      );
  return html`<div class="box invitation">
    <span class="emblem">${icon(TRAY_ICON)}</span>
    <h3>${heading}</h3>
    <p>${text}</p>
    ${button}
  </div>`;
}

/** How far the inbox is. It stays the same while a batch is read, so a screen reader says it once. */
export function statusWords(inbox: ResultsInbox, hasTasks: boolean, { msg }: Translator): string {
  if (inbox.excess)
    return msg(
      str`${inbox.excess} files are too many, and none was read. Add up to ${BATCH_LIMIT} at once.`,
      {
        id: 'studio.results.too-many',
        desc: 'The first number is above 500',
      },
    );
  if (inbox.isEmpty) return '';
  if (inbox.isBusy) return msg('Checking…', { id: 'studio.results.checking', desc: 'Replays are played' });
  if (!hasTasks)
    return msg(str`Hand-ins waiting for their lesson: ${inbox.submissions.length}.`, {
      id: 'studio.results.waiting',
      desc: 'The studio has no tasks',
    });
  const count = inbox.report?.rows.length ?? 0;
  const left = inbox.refused.length + inbox.submissions.length - count;
  const checked =
    count === 1
      ? msg(str`${count} hand-in checked.`, { id: 'studio.results.checked.one', desc: 'Above the table' })
      : msg(str`${count} hand-ins checked.`, { id: 'studio.results.checked.other', desc: 'Above the table' });
  const leftOut =
    left === 1
      ? msg(str`${left} file left out.`, { id: 'studio.results.left.one', desc: 'Above the table' })
      : msg(str`${left} files left out.`, { id: 'studio.results.left.other', desc: 'Above the table' });
  return left ? `${checked} ${leftOut}` : checked;
}

export function leftOutList(files: readonly LeftOut[], t: Translator): unknown {
  if (!files.length) return nothing;
  return html`<section class="box left-out">
    <h3 id="left-out">${t.msg('Files left out', { id: 'studio.left-out', desc: 'Heading of a list' })}</h3>
    <ul tabindex="0" aria-labelledby="left-out">
      ${files.map((file) => html`<li><bdi>${file.fileName}</bdi> ${leftOutWords(file, t)}</li>`)}
    </ul>
  </section>`;
}
