import { css, html, LitElement, type TemplateResult } from 'lit';
import { attributeOf } from '@tetris-elements/engine';
import { TASK_DEFAULTS } from '@tetris-elements/formats';
import { isOutsideLesson, outsideTasks } from './task-markup.js';

/** The fields of a task that are attributes of its element. */
export const ATTRIBUTE_FIELDS = Object.keys(TASK_DEFAULTS).filter((field) => field !== 'text');

/** What a task that is answered takes besides, with the fields of the kinds in `course.js`. */
const ANSWER_ATTRIBUTES = ['kind', 'starter', 'hint', 'answer', 'function', 'examples', 'rounds', 'opponent'];

/**
 * One task of the `<tetris-lesson>` that it is in. One that is played is a puzzle with `goal-lines` or `goal-feat`, and
 * otherwise a round of a tournament. What it leaves out has the default, never the player's setting. Its attributes
 * have no properties, and the lesson follows later changes to them. A change of its round attributes, its `min-score` or
 * its kind's fields makes it a new, unsolved task.
 *
 * @tag tetris-task
 * @attr {string} label - The task's title.
 * @attr {string} chapter - A heading in the list of tasks, for this task and those that follow it.
 * @attr {string} [kind='play'] - How the task is solved: `play`; `emmet`, `code` or `bot`, which need `course.js`; or a kind that the page has defined. A `bot` task is left out if it has `opponent` without `mode="versus"`, too few pieces for its goal, or a feat that its rules do not allow.
 * @attr {string} starter - The text with which the answer begins, in a task that is not played. If it begins with a line break, it loses the indentation that all its lines share.
 * @attr {string} hint - Help that the pupil can ask for, in a task that is not played. It is plain text, with code between backticks. Opening it does not count as help.
 * @attr {string} answer - For `emmet`: an abbreviation that gives the wanted markup.
 * @attr {string} function - For `code`: the name of the function to write.
 * @attr {string} examples - For `code`: a JSON array of calls, each as `{"args": [1], "returns": 10}`.
 * @attr {number} [rounds=1] - For `bot`: how many rounds the bot has to win, each with other pieces, 1 to 20.
 * @attr {number} [opponent=1] - For `bot`: the level of the built-in bot, 1 to 10, with `mode="versus"`.
 * @attr {'bib' | 'modern'} [rules='bib'] - The rule set. With `goal-feat="t-spin"` the default is `modern`.
 * @attr {'relaxed' | 'marathon' | 'sprint' | 'ultra' | 'dig' | 'versus'} [mode='relaxed'] - What ends the round. For `bot` the default is `marathon`, and only that kind can play `versus`.
 * @copy tetris-game attr start-level queue start-board bag line-points fall-times
 * @attr {string} seed - Any text; it gives every pupil the same pieces.
 * @attr {number} goal-lines - The lines that solve the task, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - The feat that solves the task.
 * @attr {number} piece-limit - The try is lost when this many pieces have locked, 1 to 9,999.
 * @attr {number} min-score - The score that solves a `marathon`, `ultra` or `relaxed` task without a goal. Without it, a `marathon` or `relaxed` one cannot be failed, and is not graded.
 * @attr {number} copy - 1 to 999. It tells tasks with equal round attributes apart. Without it, their label and text do that, else their order. To both reword and move such tasks, first number them with this, in the order in which they were handed out.
 * @slot - The task's text. It shows while this is the current task. In a task that is answered, plain text has paragraphs at blank lines, code between backticks, and a block of code between two lines of three backticks. If it begins with a line break, it loses the indentation that all its lines share. If the task holds elements, that markup shows instead.
 */
export class TetrisTask extends LitElement {
  // The lesson shows the current task, so one that stands outside it shows nothing by itself.
  static override styles = css`
    :host {
      display: none;
    }
  `;

  // The lesson reads them. As there are no properties of these names, a framework sets attributes too.
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTE_FIELDS.map(attributeOf), ...ANSWER_ATTRIBUTES];
  }

  private wasOutside = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.wasOutside = isOutsideLesson(this);
    if (this.wasOutside) outsideTasks.dispatchEvent(new Event('change'));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.wasOutside) outsideTasks.dispatchEvent(new Event('change'));
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}
