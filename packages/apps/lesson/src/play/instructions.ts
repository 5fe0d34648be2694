import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { variantOf } from '@tetris-elements/engine';
import { isGraded, type PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { actionIcon, variantText } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { spokenTask, taskHeading } from '../instructions/heading.js';
import { taskMarkup } from '../instructions/markup.js';
import { bestResultText, yourBestText } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import type { Progress } from '../progress/progress.js';
import { publishHeight } from '../publish-height.js';
import '../pupil/work-notice.js';
import { splitAtButtonNames } from './button-names.js';
import { instructionsStyles } from './instructions.styles.js';
import { playTaskOf } from './play-task.js';

/**
 * The position, title, text and goal of a task that is played.
 *
 * @internal
 * @element tetris-lesson-instructions
 * @slot - The current task's element, if that can be slotted.
 */
class Instructions extends ProgressElement {
  static override styles = [ProgressElement.styles, instructionsStyles];

  @property() status!: GameState['status'];
  @property() goal = '';
  /** The element of each task, if they come from the page. It is a new list after each change to them. */
  @property({ attribute: false }) taskElements?: readonly Element[];
  @property({ type: Boolean }) isOnPlatform = false;

  protected override render(): unknown {
    const { progress, status, t } = this;
    const { record, current } = progress;
    const task = playTaskOf(progress);
    // The page may have removed the tasks since the lesson rendered.
    if (!task) return nothing;
    const element = this.taskElements?.[current];
    // A picture counts as a text too.
    const hasText = task.text || element?.querySelector(':not(br, p, tetris-task)');
    const best = bestResultText(task, record.replay, t);
    const changes = changedRulesText(task, t);
    // Only a learning platform gives a grade, which would otherwise seem not to match the solved tasks.
    const note = this.isOnPlatform && !isGraded(task) ? notGradedText(t) : '';
    const content = html`<div
      class="instructions tile ${status === 'playing' ? 'playing' : ''}"
      part="task"
      ${publishHeight('--_text-height')}
    >
      ${status === 'ready' ? html`<tetris-lesson-work .context=${this.context} .progress=${progress}></tetris-lesson-work>` : nothing}
      ${taskHeading(progress, note, t)}
      <div
        class="text"
        part="task-text"
        role="group"
        tabindex="0"
        aria-labelledby="label"
        ?hidden=${!hasText}
      >
        ${element ? taskMarkup(this.taskElements!, current) : keyed(task.text, html`<p>${withIcons(task.text, t)}</p>`)}
      </div>
      ${changes ? html`<p class="caption variant">${dynamicText(changes)}</p>` : nothing}
      <p class="goal" part="goal">
        ${icon(LESSON_ICONS.goal)}
        <span>${dynamicText(this.goal)} ${best ? html`<b>${yourBestText(t)}: ${best}</b>` : nothing}</span>
      </p>
    </div>`;
    // A new task gets a new box, so that its text is scrolled to the top.
    return keyed(progress.key, content);
  }
}

define('tetris-lesson-instructions', Instructions);

/** The instructions as one text, for a screen reader whose focus is elsewhere. */
export function spokenInstructions(progress: Progress, goal: string, t: Translator): string {
  return [spokenTask(progress, t), goal, changedRulesText(playTaskOf(progress)!, t)]
    .filter(Boolean)
    .join(' ');
}

function changedRulesText(task: PlayTask, t: Translator): string | null {
  const variant = variantOf(task);
  return variant && variantText(variant, t);
}

/** The buttons show icons and no names, so a name that the text quotes gets its icon. */
function withIcons(taskText: string, t: Translator): unknown {
  return splitAtButtonNames(taskText, t).map(({ text, action }) =>
    action
      ? html`<span class="button-name">${text}<span class="button-icon">${actionIcon(action)}</span></span>`
      : text,
  );
}

function notGradedText({ msg }: Translator): string {
  return msg('(not graded)', {
    id: 'lesson.ungraded',
    desc: 'After “Task 3 of 5”: it does not count in the grade',
  });
}
