import { html, nothing } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { Opens } from '../progress-element.js';
import type { Progress } from '../progress/progress.js';
import { nextPupilButton } from './work-buttons.js';

/** Says whose work the lesson holds, and offers the next pupil at this computer to start afresh. */
export function earlierWorkNotice(progress: Progress, t: Translator, opens: Opens): unknown {
  if (!progress.canClear || !progress.isStarted) return nothing;
  const { msg } = t;
  const name = progress.work?.pupil;
  const text = name
    ? msg(str`This is the work of ${name}. Not you?`, {
        id: 'lesson.work.named',
        desc: 'The name under which the stored progress was handed in; the button lesson.afresh follows',
      })
    : msg('This lesson was begun earlier. Not by you?', {
        id: 'lesson.work.nameless',
        desc: 'The computer holds progress that was not handed in; the button lesson.afresh follows',
      });
  return html`<div class="work" part="work">
    <p>${dynamicText(text)}</p>
    ${nextPupilButton(progress, t, opens)}
  </div>`;
}
