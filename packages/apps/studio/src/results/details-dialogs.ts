import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import { isPlayTask, isPuzzle, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import type { Presentation } from '@tetris-elements/ui/page';
import { explanations } from './explanations.js';
import { badge } from './marks.js';
import {
  columnNames,
  copyText,
  handInTime,
  lessonTitle,
  markNames,
  notesOn,
  pupilName,
  resultText,
  taskName,
} from './messages.js';
import { countOf, type Row } from './report.js';
import type { Submission } from './submission.js';

/** What a click in a table opens. Without a task, it is the pupil's files. */
export interface Details {
  readonly lesson: Lesson;
  readonly row: Row;
  /** The index of a task. */
  readonly task?: number;
}

/** One pupil's result in one task, with its replay. */
export function resultDialog(
  { lesson, row }: Details,
  index: number,
  context: Presentation,
  close: () => void,
): TemplateResult {
  const { t, theme } = context;
  const task = lesson.tasks[index]!;
  const result = row.results[index]!;
  const { mark, claim, proof } = result;
  const names = columnNames(t);
  const figures = [
    ...(proof && isPlayTask(task) && !isPuzzle(task) ? [resultText(task, proof.result, t)] : []),
    ...(claim?.attempts ? [`${names.tries}: ${t.number(claim.attempts)}`] : []),
    ...(claim?.hints ? [`${names.hints}: ${t.number(claim.hints)}`] : []),
  ];
  if (claim?.sawSolution)
    figures.push(
      t.msg('The solution was watched.', { id: 'studio.results.saw-solution', desc: 'By a pupil' }),
    );
  const copy = copyText(row, index, t);
  const sameReplay = t.msg(
    'The inputs agree to the millisecond, but nothing shows who played. Perhaps a computer was shared without “Start afresh”.',
    { id: 'studio.mark.copy.text', desc: 'Start afresh is the button lesson.afresh' },
  );
  const player = html`<tetris-replay autoplay lang=${t.locale} theme=${theme} .replay=${claim?.replay}>
    <tetris-board></tetris-board>
    <tetris-preview></tetris-preview>
  </tetris-replay>`;
  const content = html`<div class="stack details">
    <p class="summary">
      ${badge(mark)} <b>${markNames(t)[mark]}</b>
      <span class="muted">${figures.join(' · ')}</span> ${copy && html`<b class="problem">${copy}</b>`}
    </p>
    ${explanations(result, t).map((text) => html`<p>${text}</p>`)} ${claim?.replay ? player : nothing}
    ${copy && html`<p>${sameReplay}</p>`}
  </div>`;
  const heading = `${pupilName(row, t)} – ${taskName(lesson, index, t)}`;
  return plainDialog(t, { kind: claim?.replay ? 'wide' : undefined, heading, content, close });
}

/** One pupil's files, which can be removed from the table. */
export function filesDialog(
  row: Row,
  t: Translator,
  remove: (files: readonly Submission[]) => void,
  close: () => void,
): TemplateResult {
  const names = columnNames(t);
  const notes = notesOn(row, t);
  const removeName = t.msg('Remove from the table', {
    id: 'studio.results.remove',
    desc: 'Button; the file itself stays',
  });
  const { submissions, grade, sameWork } = row;
  const withoutReplay = countOf(row, 'no-replay');
  const removeOne = (file: Submission): TemplateResult =>
    html`<dd>
      <button @click=${closeThen(() => remove([file]))}>
        ${t.msg('Remove this file', { id: 'studio.results.remove-file', desc: 'Button; one of a pupil’s hand-ins' })}
      </button>
    </dd>`;
  const facts = (file: Submission): TemplateResult =>
    html`<dl class="facts">
      <dt>${names.file}</dt>
      <dd>${file.path}</dd>
      <dt>${names.pupil}</dt>
      <dd>${pupilName({ name: file.pupil }, t)}</dd>
      <dt>${names.lesson}</dt>
      <dd>${lessonTitle(file.lesson)}</dd>
      <dt>${names.handedIn}</dt>
      <dd>${handInTime(file, t)}</dd>
      ${submissions.length > 1 ? removeOne(file) : nothing}
    </dl>`;
  const sharedWork = t.msg(
    'One piece of work was handed in under several names, and nothing shows who played. Perhaps a computer was shared without “Start afresh”, or a file was passed on.',
    { id: 'studio.note.same-work.text', desc: 'Start afresh is the button lesson.afresh' },
  );
  const content = html`<div class="stack details">
      <dl class="facts">
        <dt>${names.solved}</dt>
        <dd>${grade.solved} / ${grade.total}</dd>
        ${withoutReplay ? html`<dd>${markNames(t)['no-replay']}: ${withoutReplay}</dd>` : nothing}
        ${notes.length ? html`<dt>${names.notes}</dt>` : nothing}
        ${notes.map((note) => html`<dd class="problem">${note}</dd>`)}
      </dl>
      ${sameWork.length ? html`<p>${sharedWork}</p>` : nothing} ${submissions.map(facts)}
    </div>
    <button slot="actions" @click=${closeThen(() => remove(submissions))}>${removeName}</button>`;
  return plainDialog(t, { heading: pupilName(row, t), content, close });
}
