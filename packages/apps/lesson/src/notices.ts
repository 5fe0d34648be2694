import { html, nothing, type TemplateResult } from 'lit';
import { changing } from '@tetris-elements/ui/widgets';
import { PlatformStore } from './platform/platform-store.js';
import { PENDING } from './source/read-lesson.js';
import type { Screen } from './screen.js';
import { badTaskWords, problemWords, unkeptWords } from './words.js';

/** What stands in for the tasks while there are none. */
export function noTasksNotice({ room: { reading }, t }: Screen): TemplateResult {
  const { msg } = t;
  const without =
    reading === PENDING
      ? msg('The lesson is loading…', { id: 'lesson.loading', desc: 'While its file is fetched' })
      : msg('This lesson has no tasks.', { id: 'lesson.empty', desc: 'In place of the tasks' });
  return html`<p class="vacancy" part="message" role="status">
    ${changing(reading.problem ? problemWords(reading.problem, t) : without)}
  </p>`;
}

/** What has gone wrong without stopping the lesson. */
export function warnings({ room, progress, t }: Screen): TemplateResult {
  // A platform's trouble has a warning of its own.
  const isUnkept = !progress.isStored && !(progress.store instanceof PlatformStore);
  const { badTasks } = room.reading;
  return html`<div class="warnings" role="status">
    ${isUnkept ? html`<p part="warning">${unkeptWords(t)}</p>` : nothing}
    ${badTasks.map((task) => html`<p part="warning">${changing(badTaskWords(task, t))}</p>`)}
  </div>`;
}
