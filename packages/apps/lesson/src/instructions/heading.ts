import { css, html, nothing, type TemplateResult } from 'lit';
import type { TaskRecord } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { solvedText, taskNumberText, taskPositionText } from '../messages.js';
import type { Progress } from '../progress/progress.js';

/** The current task's position, whether it is solved, and its title. The `note` follows the position. */
export function taskHeading(progress: Progress, note: string, t: Translator): TemplateResult {
  const { task, record, current } = progress;
  return html`<p class="caption position">
      ${dynamicText(`${taskPositionText(progress, t)} ${note}`)}
      ${record.solved ? solvedMark(record, t) : nothing}
    </p>
    <h2 id="label" part="task-label">${dynamicText(task!.label || taskNumberText(current, t))}</h2>`;
}

/** The current task as one text, for a screen reader. */
export function spokenTask(progress: Progress, t: Translator): string {
  const { label, text } = progress.task!;
  return [`${taskPositionText(progress, t)}:`, label && `${label}.`, text].filter(Boolean).join(' ');
}

function solvedMark({ helped }: TaskRecord, t: Translator): TemplateResult {
  const withHelp = t.msg('Solved with help', {
    id: 'lesson.helped',
    desc: 'Marks a task that was solved with a hint, an undo or the solution',
  });
  return html`<b>${icon(LESSON_ICONS.solved)} ${dynamicText(helped ? withHelp : solvedText(t))}</b>`;
}

export const taskHeadingStyles = css`
  .position {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .position b {
    display: flex;
    gap: 0.2em;
    align-items: center;
    color: var(--_highlight);
  }

  h2 {
    font-size: 1.1em;
    line-height: 1.2;
  }
`;
