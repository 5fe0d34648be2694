import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import '@tetris-elements/board';
import { isPuzzle, type Lesson, type Replay } from '@tetris-elements/formats';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import { dialogHostStyles } from '../base.styles.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { StudioElement } from '../studio-element.js';
import { detailsDialogStyles } from './details-dialog.styles.js';
import { explanations } from './explanations.js';
import { badge } from './marks.js';
import { markStyles } from './marks.styles.js';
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

export interface Details {
  readonly lesson: Lesson;
  readonly row: Row;
  /** The index of a task. */
  readonly task?: number;
}

/**
 * Shows a pupil's result in one task with its replay, or without a task the pupil's files.
 *
 * @internal
 * @fires {CustomEvent<Submission[]>} remove - The teacher wants these files out of the table.
 * @fires close
 */
export class DetailsDialog extends StudioElement {
  static override styles = [dialogHostStyles, replayDialogStyles, markStyles, detailsDialogStyles];

  @property({ attribute: false }) details!: Details;

  protected override render(): TemplateResult {
    const { lesson, row, task } = this.details;
    const { t } = this;
    const close = (): void => this.emit('close');
    if (task === undefined)
      return plainDialog(t, { heading: pupilName(row, t), content: this.renderFiles(), close });
    const heading = `${pupilName(row, t)} – ${taskName(lesson, task, t)}`;
    const kind = row.results[task]!.claim?.replay ? 'wide' : undefined;
    return plainDialog(t, { kind, heading, content: this.renderResult(task), close });
  }

  private renderResult(index: number): TemplateResult {
    const { lesson, row } = this.details;
    const { t } = this;
    const task = lesson.tasks[index]!;
    const result = row.results[index]!;
    const { mark, claim, proof } = result;
    const names = columnNames(t);
    const figures = [
      ...(proof && !isPuzzle(task) ? [resultText(task, proof.result, t)] : []),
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
    return html`<div class="stack">
      <p class="summary">
        ${badge(mark)} <b>${markNames(t)[mark]}</b>
        <span class="muted">${figures.join(' · ')}</span> ${copy && html`<b class="problem">${copy}</b>`}
      </p>
      ${explanations(result, t).map((text) => html`<p>${text}</p>`)}
      ${claim?.replay ? this.renderReplay(claim.replay) : nothing} ${copy && html`<p>${sameReplay}</p>`}
    </div>`;
  }

  private renderReplay(replay: Replay): TemplateResult {
    const { t, theme } = this.context;
    return html`<tetris-replay autoplay lang=${t.locale} theme=${theme} .replay=${replay}>
      <tetris-board></tetris-board>
      <tetris-preview></tetris-preview>
    </tetris-replay>`;
  }

  private renderFiles(): TemplateResult {
    const { row } = this.details;
    const { t } = this;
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
        <button @click=${closeThen(() => this.emit('remove', [file]))}>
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
    return html`<div class="stack">
        <dl class="facts">
          <dt>${names.solved}</dt>
          <dd>${grade.solved} / ${grade.total}</dd>
          ${withoutReplay ? html`<dd>${markNames(t)['no-replay']}: ${withoutReplay}</dd>` : nothing}
          ${notes.length ? html`<dt>${names.notes}</dt>` : nothing}
          ${notes.map((note) => html`<dd class="problem">${note}</dd>`)}
        </dl>
        ${sameWork.length ? html`<p>${sharedWork}</p>` : nothing} ${submissions.map(facts)}
      </div>
      <button slot="actions" @click=${closeThen(() => this.emit('remove', submissions))}>
        ${removeName}
      </button>`;
  }
}
