import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isRace } from '@tetris-elements/engine';
import { solvesTask, type LessonTask, type Replay } from '@tetris-elements/formats';
import { formatDuration, type Translator } from '@tetris-elements/i18n';
import { goalWords, summaries } from '@tetris-elements/tetris-ui/names';
import { changing, icon } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';
import { bestName, numberWords, placeWords, solvedName } from './words.js';

export const CHECK_ICON = 'M5 13l5 5 9-11';
const GOAL_ICON = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** What the task asks. */
export function brief(screen: Screen): unknown {
  const { t, progress } = screen;
  const { task, record, current } = progress;
  const best = screen.isPuzzle ? null : bestWords(task!, record.replay, t);
  const content = html`<div class="brief" id="brief" part="task">
    <p class="caption place">
      ${changing(placeWords(progress, t))}
      ${record.solved ? html`<b>${icon(CHECK_ICON)} ${solvedName(t)}</b>` : nothing}
    </p>
    <h2 id="label" part="task-label">${changing(task!.label || numberWords(current, t))}</h2>
    <div
      class="text"
      part="task-text"
      role="group"
      tabindex="0"
      aria-labelledby="label"
      ?hidden=${isBlank(screen)}
    >
      <slot>${screen.room.reading.elements ? nothing : html`<p>${changing(task!.text)}</p>`}</slot>
    </div>
    <p class="goal" part="goal">
      ${icon(GOAL_ICON)}
      <span>${changing(goalOf(screen))} ${best ? html`<b>${bestName(t)}: ${best}</b>` : nothing}</span>
    </p>
  </div>`;
  // A new task's text is read from its top.
  return keyed(progress.key, content);
}

/** Of the lesson's children, only the current task's element shows. */
export function slotTaskText({ game, room, progress }: Screen): void {
  const slot = game.shadowRoot!.querySelector('slot');
  const element = room.reading.elements?.[progress.current];
  if (slot && slot.assignedNodes()[0] !== element) slot.assign(...(element ? [element] : []));
}

/** The brief as one text, for a screen reader whose focus is elsewhere. */
export function spokenBrief(screen: Screen): string {
  const { progress, t } = screen;
  const { label, text } = progress.task!;
  return [`${placeWords(progress, t)}:`, label && `${label}.`, text, goalOf(screen)]
    .filter(Boolean)
    .join(' ');
}

/** A tournament's result: the time of a race that was finished, else the score. */
export function bestWords(task: LessonTask, best: Replay | null, t: Translator): string | null {
  if (!best || !solvesTask(task, best.result)) return null;
  return isRace(task.mode) ? formatDuration(best.result.elapsed, t.locale) : t.number(best.result.score);
}

function goalOf({ state, t }: Screen): string {
  return goalWords(state, t) || summaries(t)[state.mode];
}

/** A picture is a text too. */
function isBlank({ room, progress }: Screen): boolean {
  return !progress.task!.text && !room.reading.elements?.[progress.current]?.firstElementChild;
}
