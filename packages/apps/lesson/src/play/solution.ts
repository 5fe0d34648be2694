import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import '@tetris-elements/board';
import type { TaskRound } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import { BOARD_PARTS, REPLAY_PARTS } from '@tetris-elements/tetris-ui/card';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { InternalElement } from '@tetris-elements/ui/element';
import { define, whileConnected, type Presentation } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { lessonNames } from '../messages.js';
import { findSolution, type Solution } from './find-solution.js';
import { solutionStyles } from './solution.styles.js';

/**
 * Asks the solver for a task's solution and plays it, or says why there is none. Removing it ends the search.
 *
 * @internal
 * @element tetris-lesson-solution
 * @fires solution-shown - A solution was found, and is being played.
 */
class SolutionPlayer extends InternalElement {
  static override styles = [InternalElement.styles, solutionStyles];

  /** It is read once, as the element is connected. */
  @property({ attribute: false }) task!: TaskRound;

  @state() private solution: Solution | 'searching' = 'searching';

  constructor() {
    super();
    whileConnected(this, (signal) => void this.search(signal));
  }

  protected override render(): TemplateResult {
    const { solution } = this;
    const isFound = typeof solution === 'object';
    const player = html`<tetris-replay autoplay .replay=${solution} exportparts=${REPLAY_PARTS}>
      <tetris-board exportparts=${BOARD_PARTS}></tetris-board>
      <tetris-preview></tetris-preview>
    </tetris-replay>`;
    return html`<p role="status" part="message">
        ${isFound ? nothing : dynamicText(statusTexts(this.t)[solution])}
      </p>
      ${isFound ? player : nothing}`;
  }

  private async search(signal: AbortSignal): Promise<void> {
    const solution = await findSolution(this.task, signal).catch(() => 'unknown' as const);
    if (signal.aborted) return;
    this.solution = solution;
    if (typeof solution === 'object') this.dispatchEvent(new Event('solution-shown'));
  }
}

define('tetris-lesson-solution', SolutionPlayer);

export function taskSolutionDialog(
  context: Presentation,
  task: TaskRound,
  close: () => void,
  onShown?: () => void,
): TemplateResult {
  return plainDialog(context.t, {
    kind: 'wide',
    heading: lessonNames(context.t).solution,
    close,
    content: html`<tetris-lesson-solution
      .context=${context}
      .task=${task}
      @solution-shown=${onShown}
    ></tetris-lesson-solution>`,
  });
}

function statusTexts({ msg }: Translator): Record<'searching' | 'impossible' | 'unknown', string> {
  return {
    searching: msg('Looking for a solution…', {
      id: 'lesson.solution.searching',
      desc: 'While the solver works',
    }),
    impossible: msg('This task cannot be solved. Tell your teacher.', {
      id: 'lesson.solution.impossible',
      desc: 'In place of the solution',
    }),
    unknown: msg('No solution was found. There may still be one.', {
      id: 'lesson.solution.unknown',
      desc: 'The solver has given up',
    }),
  };
}
