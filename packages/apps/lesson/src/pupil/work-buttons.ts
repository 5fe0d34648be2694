import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { lessonNames } from '../messages.js';
import type { Opens } from '../progress-element.js';
import type { Progress } from '../progress/progress.js';
import { workNames } from './messages.js';

/** The buttons for a change of computer and a change of pupil. */
export function workButtons(progress: Progress, t: Translator, opens: Opens): unknown {
  if (progress.isLocked) return nothing;
  return html`${goOnButton(t, opens, 'quiet')} ${nextPupilButton(progress, t, opens, 'quiet')}`;
}

export function goOnButton(t: Translator, opens: Opens, style = ''): TemplateResult {
  return html`<button class=${style} part="button go-on" @click=${opens('go-on')}>
    ${workNames(t).goOnFromFile}
  </button>`;
}

/** Answers are set aside for the next pupil, while the results of played tasks are deleted. */
export function nextPupilButton(progress: Progress, t: Translator, opens: Opens, style = ''): unknown {
  if (!progress.canClear || (progress.pupils?.hasOwner === false && !progress.isStarted)) return nothing;
  const name = progress.pupils ? 'finish' : 'afresh';
  return html`<button class=${style} part="button ${name}" @click=${opens(name)}>
    ${progress.pupils ? workNames(t).finish : lessonNames(t).afresh}
  </button>`;
}
