import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import { isPuzzle, type Lesson, type Replay } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/page';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { closeThen, plainDialog, question } from '@tetris-elements/ui/dialogs';
import type { Finding } from './finding.js';
import type { Row } from './report.js';
import { badge } from './signs.js';
import {
  columnNames,
  copyWords,
  handInTime,
  lessonTitle,
  markNames,
  mismatchWords,
  notesOn,
  pupilName,
  resultWords,
  taskName,
} from './words.js';

/** One pupil's result in one task, with its replay. */
export function resultDialog(
  { lesson, row, task: index }: { lesson: Lesson; row: Row; task: number },
  context: Presentation,
  close: () => void,
): TemplateResult {
  const { t } = context;
  const task = lesson.tasks[index]!;
  const finding = row.findings[index]!;
  const { mark, claim, proof } = finding;
  const names = columnNames(t);
  const figures = [
    ...(proof && !isPuzzle(task) ? [resultWords(task, proof.result, t)] : []),
    ...(claim?.attempts ? [`${names.tries}: ${t.number(claim.attempts)}`] : []),
    ...(claim?.hints ? [`${names.hints}: ${t.number(claim.hints)}`] : []),
  ];
  const copy = copyWords(row, index, t);
  const content = html`<div class="details">
    <p class="verdict">
      ${badge(mark)} <b>${markNames(t)[mark]}</b>
      <span class="muted">${figures.join(' · ')}</span> ${copy && html`<b class="problem">${copy}</b>`}
    </p>
    ${explanationOf(finding, t)} ${claim?.replay ? player(claim.replay, context) : nothing}
    ${copy && html`<p>${copyExplanation(t)}</p>`}
  </div>`;
  const heading = `${pupilName(row, t)} – ${taskName(lesson, index, t)}`;
  return plainDialog(t, { kind: claim?.replay ? 'wide' : undefined, heading, content, close });
}

/** One pupil's file. */
export function handInDialog(row: Row, t: Translator, remove: () => void, close: () => void): TemplateResult {
  const names = columnNames(t);
  const notes = notesOn(row, t);
  const removeName = t.msg('Remove from the table', {
    id: 'studio.results.remove',
    desc: 'Button; the file itself stays',
  });
  const content = html`<dl class="facts">
      <dt>${names.file}</dt>
      <dd>${row.submission.fileName}</dd>
      <dt>${names.lesson}</dt>
      <dd>${lessonTitle(row.submission.lesson)}</dd>
      <dt>${names.handedIn}</dt>
      <dd>${handInTime(row, t)}</dd>
      <dt>${names.solved}</dt>
      <dd>${row.solved} / ${row.findings.length}</dd>
      ${notes.length ? html`<dt>${names.notes}</dt>` : nothing}
      ${notes.map((note) => html`<dd class="problem">${note}</dd>`)}
    </dl>
    <button slot="actions" @click=${closeThen(remove)}>${removeName}</button>`;
  return plainDialog(t, { heading: pupilName(row, t), content, close });
}

export function clearQuestion(t: Translator, answer: (yes: boolean) => void): TemplateResult {
  return question(t, {
    heading: t.msg('Clear the table?', { id: 'studio.results.clear.heading', desc: 'Question' }),
    text: t.msg('The files themselves stay where they are, and you can add them again.', {
      id: 'studio.results.clear.text',
      desc: 'What clearing the table costs',
    }),
    answer,
  });
}

function player(replay: Replay, { t, theme }: Presentation): TemplateResult {
  return html`<tetris-replay autoplay lang=${t.locale} theme=${theme} .replay=${replay}>
    <tetris-board></tetris-board>
    <tetris-preview></tetris-preview>
  </tetris-replay>`;
}

function explanationOf({ mark, mismatch, claim }: Finding, t: Translator): unknown {
  const { msg } = t;
  const say = (text: string): TemplateResult => html`<p>${text}</p>`;
  if (mismatch) return say(mismatchWords(mismatch, t));
  if (mark === 'no-replay')
    return say(
      msg(
        'The file says “solved”, but has no replay to check, so it is not counted. That is normal for a task that was solved during an earlier visit to a learning platform.',
        { id: 'studio.mark.no-replay.text', desc: 'Explains a mark' },
      ),
    );
  if (mark === 'absent')
    return say(
      msg('The pupil’s lesson did not have this task. Perhaps you have added or changed it since.', {
        id: 'studio.mark.absent.text',
        desc: 'Explains a mark',
      }),
    );
  if (claim?.sawSolution)
    return say(msg('The solution was watched.', { id: 'studio.results.saw-solution', desc: 'By a pupil' }));
  if (mark === 'helped' && !claim?.hints)
    return say(msg('A piece was taken back.', { id: 'studio.results.undone', desc: 'The pupil used undo' }));
  return nothing;
}

function copyExplanation({ msg }: Translator): string {
  return msg(
    'The inputs agree to the millisecond, but nothing shows who played. Perhaps a computer was shared without “Start afresh”.',
    { id: 'studio.mark.copy.text', desc: 'Start afresh is the button lesson.afresh' },
  );
}
