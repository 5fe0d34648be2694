import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '@tetris-elements/board';
import { isAnswerTask, isPlayTask, isPuzzle, type AnswerTask } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import type { Presentation } from '@tetris-elements/ui/page';
import { checkAgainText } from './answer-messages.js';
import './answer-view.js';
import type { ClassResults } from './class-results.js';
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
  unprovenTexts,
} from './messages.js';
import { furtherOf, type Report, type Row } from './report.js';
import type { Submission } from './submission.js';

/** What a click in a table opens. Without a task, it is the pupil's files. */
export interface Details {
  readonly row: Row;
  /** The index of a task. */
  readonly task?: number;
}

interface ResultDialog {
  readonly results: ClassResults;
  readonly report: Report;
  /** One of the report's rows. */
  readonly row: Row;
  readonly index: number;
  readonly context: Presentation;
  readonly showRow: (row: Row) => void;
  readonly close: () => void;
}

/** One pupil's result in one task, with its replay or its answer. */
export function resultDialog(dialog: ResultDialog): TemplateResult {
  const { report, row, index, context, close } = dialog;
  const { lesson } = report;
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
  const sameCode = t.msg(
    'Apart from spacing and comments the code is the same, but nothing shows who wrote it. Perhaps they worked together.',
    { id: 'studio.mark.equal.text', desc: 'Explains a mark' },
  );
  const isAnswered = isAnswerTask(task);
  const evidence = isAnswered ? answerOf(dialog) : claim?.replay ? player : nothing;
  const content = html`<div class="stack details">
    <div class="bar">
      ${pupilSteps(dialog)}
      <p class="summary" tabindex="-1">
        ${badge(mark)} <b>${markNames(t)[mark]}</b>
        <span class="muted">${figures.join(' · ')}</span> ${copy && html`<b class="problem">${copy}</b>`}
      </p>
    </div>
    ${explanations(result, t).map((text) => html`<p>${text}</p>`)} ${keyed(row.submissions[0], evidence)}
    ${copy && html`<p>${isAnswered ? sameCode : sameReplay}</p>`}
  </div>`;
  const heading = `${pupilName(row, t)} – ${taskName(lesson, index, t)}`;
  return plainDialog(t, { kind: isAnswered ? 'answer' : 'wide', heading, content, close });
}

function answerOf({ results, report, row, index, context }: ResultDialog): unknown {
  const result = row.results[index]!;
  const { answer, draft, mark, isTimedOut } = result;
  if (answer === undefined && draft === undefined) return nothing;
  const checkAgain = ({ target }: Event): void => {
    results.checkAgain(report, index, answer!);
    // The button goes while the answer is judged.
    (target as Element).closest('.details')!.querySelector<HTMLElement>('.summary')!.focus();
  };
  const again = html`<div class="actions">
    <button @click=${checkAgain}>${checkAgainText(context.t)}</button>
  </div>`;
  return html`${mark === 'unchecked' || isTimedOut ? again : nothing}
    <tetris-studio-answer
      .context=${context}
      .task=${report.lesson.tasks[index] as AnswerTask}
      .further=${furtherOf(report.lesson, index)}
      .result=${result}
      .judge=${results.judge}
    ></tetris-studio-answer>`;
}

/** After the last pupil comes the first, so that neither button is ever disabled while it has the focus. */
function pupilSteps({ report: { rows }, row, context: { t }, showRow }: ResultDialog): unknown {
  if (rows.length < 2) return nothing;
  const at = rows.indexOf(row);
  const step = (by: number) => () => showRow(rows.at((at + by) % rows.length)!);
  const position = t.msg(str`${at + 1} of ${rows.length}`, {
    id: 'studio.results.position',
    desc: 'Which of the pupils is shown',
  });
  return html`<div class="actions steps">
    <button @click=${step(-1)}>
      ${t.msg('Previous pupil', { id: 'studio.results.previous', desc: 'Button' })}
    </button>
    <span class="muted" role="status">
      <span class="visually-hidden">${pupilName(row, t)},</span> ${position}
    </span>
    <button @click=${step(1)}>${t.msg('Next pupil', { id: 'studio.results.next', desc: 'Button' })}</button>
  </div>`;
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
        ${unprovenTexts(row.results, t).map((text) => html`<dd>${text}</dd>`)}
        ${notes.length ? html`<dt>${names.notes}</dt>` : nothing}
        ${notes.map((note) => html`<dd class="problem">${note}</dd>`)}
      </dl>
      ${sameWork.length ? html`<p>${sharedWork}</p>` : nothing} ${submissions.map(facts)}
    </div>
    <button slot="actions" @click=${closeThen(() => remove(submissions))}>${removeName}</button>`;
  return plainDialog(t, { heading: pupilName(row, t), content, close });
}
