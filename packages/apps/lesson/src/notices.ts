import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { loadingText, notStoredText } from './messages.js';
import { platformProblemTexts } from './platform/messages.js';
import type { PlatformProblem } from './platform/platform-store.js';
import { publishHeight } from './publish-height.js';
import { badTaskText, lessonProblemText } from './source/messages.js';
import { LOADING, type ReadResult } from './source/read-lesson.js';

/** Says why there are no tasks. */
export function noTasksNotice(result: ReadResult, t: Translator): TemplateResult {
  const { msg } = t;
  const text =
    result === LOADING
      ? loadingText(t)
      : msg('This lesson has no tasks.', { id: 'lesson.empty', desc: 'In place of the tasks' });
  return html`<p slot="text" class="no-tasks tile" part="message" role="status">
    ${dynamicText(result.problem ? lessonProblemText(result.problem, t) : text)}
  </p>`;
}

/** Lists what has gone wrong without stopping the lesson. */
export function warnings({ badTasks }: ReadResult, isStored: boolean, t: Translator): TemplateResult {
  const warning = (text: string): TemplateResult =>
    html`<p class="tile" part="warning">${dynamicText(text)}</p>`;
  return html`<div slot="footer" class="warnings" role="status">
    ${isStored ? nothing : warning(notStoredText(t))} ${badTasks.map((task) => warning(badTaskText(task, t)))}
  </div>`;
}

/**
 * It stands above the card, which fills the window and is inert behind a result. It is an alert because a live region
 * does not read out what it holds from the start.
 */
export function platformWarning(problem: PlatformProblem, t: Translator): TemplateResult {
  return html`<p
    class="platform-warning ${problem}"
    part="warning"
    role="alert"
    ${publishHeight('--_warning-height')}
  >
    ${dynamicText(platformProblemTexts(t)[problem])}
  </p>`;
}
