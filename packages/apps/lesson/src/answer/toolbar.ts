import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { iconButton, ICONS } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { lessonNames } from '../messages.js';
import type { Progress } from '../progress/progress.js';

/** The buttons in the header that lead to the previous and the next task, whether this one is solved or not. */
export function taskArrows(
  { current, next }: Progress,
  t: Translator,
  select: (index: number) => void,
): TemplateResult {
  const previous = t.msg('Previous task', { id: 'lesson.previous', desc: 'Button in a lesson' });
  const arrow = (part: string, label: string, path: string, index: number | null): TemplateResult =>
    iconButton(part, label, path, () => select(index!), { disabled: index === null });
  return html`<span class="arrows">
    ${arrow('previous', previous, ICONS.back, current ? current - 1 : null)}
    ${arrow('skip', lessonNames(t).next, LESSON_ICONS.forward, next)}
  </span>`;
}
