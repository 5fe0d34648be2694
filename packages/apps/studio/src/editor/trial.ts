import { html, type TemplateResult } from 'lit';
import { writeLesson, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { TetrisLesson } from '@tetris-elements/lesson';
import { icon, ICONS } from '@tetris-elements/ui/widgets';

/** The lesson as pupils will get it, but for the progress that it would store. */
export function trialOf(lesson: Lesson): TetrisLesson {
  return Object.assign(new TetrisLesson(), { isTrial: true, lesson: writeLesson(lesson) });
}

export function trialView({ msg }: Translator, player: TetrisLesson, end: () => void): TemplateResult {
  const note = msg('This is what your pupils see. Your tries are not kept.', {
    id: 'studio.try.text',
    desc: 'Above the lesson that is tried',
  });
  return html`<div class="trial">
    <div class="actions">
      <button @click=${end}>
        ${icon(ICONS.back)} ${msg('Back to writing', { id: 'studio.try.end', desc: 'Button' })}
      </button>
      <p class="muted">${note}</p>
    </div>
    ${player}
  </div>`;
}
