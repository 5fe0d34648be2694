import { html, nothing } from 'lit';
import { str } from '@tetris-elements/i18n';
import { changing } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';
import { lessonNames } from './words.js';

/** It stands above the task from the opening of the lesson or a hand-in until the next try. */
export function workNotice(screen: Screen): unknown {
  const { progress, state } = screen;
  if (!progress.mayHaveNewPupil || state.status !== 'ready') return nothing;
  return whoseWork(screen);
}

/** Says whose work the lesson holds, and offers the next pupil at this computer to start afresh. */
export function whoseWork({ progress, t, open }: Screen): unknown {
  if (!progress.canClear || !progress.isStarted) return nothing;
  const { msg } = t;
  const name = progress.work?.pupil;
  const words = name
    ? msg(str`This is the work of ${name}. Not you?`, {
        id: 'lesson.work.named',
        desc: 'The name under which the stored progress was handed in; the button lesson.afresh follows',
      })
    : msg('This lesson was begun earlier. Not by you?', {
        id: 'lesson.work.nameless',
        desc: 'The computer holds progress that was not handed in; the button lesson.afresh follows',
      });
  return html`<div class="whose" part="work">
    <p>${changing(words)}</p>
    <button part="button afresh" @click=${() => open('afresh')}>${lessonNames(t).afresh}</button>
  </div>`;
}
