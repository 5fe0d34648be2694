import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import { isPuzzle, type Lesson, type Replay } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/ui/page';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { closeThen, plainDialog, question } from '@tetris-elements/ui/dialogs';
import type { Finding } from './finding.js';
import { countOf, type Row } from './report.js';
import { badge } from './signs.js';
import type { Claim, Submission } from './submission.js';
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
  if (claim?.sawSolution)
    figures.push(
      t.msg('The solution was watched.', { id: 'studio.results.saw-solution', desc: 'By a pupil' }),
    );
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

/** One pupil's files. */
export function handInDialog(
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
  const content = html`<div class="details">
      <dl class="facts">
        <dt>${names.solved}</dt>
        <dd>${grade.solved} / ${grade.total}</dd>
        ${withoutReplay ? html`<dd>${markNames(t)['no-replay']}: ${withoutReplay}</dd>` : nothing}
        ${notes.length ? html`<dt>${names.notes}</dt>` : nothing}
        ${notes.map((note) => html`<dd class="problem">${note}</dd>`)}
      </dl>
      ${sameWork.length ? html`<p>${sameWorkExplanation(t)}</p>` : nothing} ${submissions.map(facts)}
    </div>
    <button slot="actions" @click=${closeThen(() => remove(submissions))}>${removeName}</button>`;
  return plainDialog(t, { heading: pupilName(row, t), content, close });
}

export function clearQuestion(t: Translator, answer: (yes: boolean) => void): TemplateResult {
  return question(t, {
    heading: t.msg('Clear the table?', { id: 'studio.results.clear.heading', desc: 'Question' }),
    text: t.msg(
      'This removes the results of every lesson. The files themselves stay where they are, and you can add them again.',
      {
        id: 'studio.results.clear.all',
        desc: 'What clearing the table costs',
      },
    ),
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
        'The file says “solved”, but has no replay to check, so it is counted apart. That is normal for a task that was solved on a learning platform, on another computer.',
        { id: 'studio.mark.no-replay.apart', desc: 'Explains a mark' },
      ),
    );
  if (mark === 'absent')
    return say(
      msg('The pupil’s lesson did not have this task. Perhaps you have added or changed it since.', {
        id: 'studio.mark.absent.text',
        desc: 'Explains a mark',
      }),
    );
  const ungraded = msg('This task cannot be failed, so it is not graded. A minimum score changes that.', {
    id: 'studio.mark.played.text',
    desc: 'Explains a mark',
  });
  return [mark === 'played' ? say(ungraded) : nothing, claim?.helped ? say(helpWords(claim, t)) : nothing];
}

/** The counts are of all tries, so they tell the help in the best one only where they are zero. */
function helpWords({ hints, sawSolution }: Claim, { msg }: Translator): string {
  return hints || sawSolution
    ? msg('This try had a hint or an undo, or the solution was watched before it.', {
        id: 'studio.results.helped',
        desc: 'Explains a mark',
      })
    : msg('A piece was taken back.', { id: 'studio.results.undone', desc: 'The pupil used undo' });
}

function sameWorkExplanation({ msg }: Translator): string {
  return msg(
    'One piece of work was handed in under several names, and nothing shows who played. Perhaps a computer was shared without “Start afresh”, or a file was passed on.',
    { id: 'studio.note.same-work.text', desc: 'Start afresh is the button lesson.afresh' },
  );
}

function copyExplanation({ msg }: Translator): string {
  return msg(
    'The inputs agree to the millisecond, but nothing shows who played. Perhaps a computer was shared without “Start afresh”.',
    { id: 'studio.mark.copy.text', desc: 'Start afresh is the button lesson.afresh' },
  );
}
