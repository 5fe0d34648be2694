import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isRace } from '@tetris-elements/engine';
import {
  isGraded,
  solvesTask,
  type LessonTask,
  type Replay,
  type TaskRecord,
} from '@tetris-elements/formats';
import { formatDuration, type Translator } from '@tetris-elements/i18n';
import { goalWords, summaries } from '@tetris-elements/tetris-ui/names';
import { changing, icon } from '@tetris-elements/ui/widgets';
import { PlatformStore } from './platform/platform-store.js';
import { publishHeight } from './publish-height.js';
import type { Screen } from './screen.js';
import { hasText, taskText } from './task-text.js';
import { bestName, minimumWords, numberWords, placeWords, solvedName } from './words.js';
import { workNotice } from './work-notice.js';

export const CHECK_ICON = 'M5 13l5 5 9-11';
const GOAL_ICON = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** What the task asks. */
export function brief(screen: Screen): unknown {
  const { t, progress } = screen;
  const { task, record, current } = progress;
  const best = screen.isPuzzle ? null : bestWords(task!, record.replay, t);
  const content = html`<div class="brief" id="brief" part="task" ${publishHeight('--_brief-height')}>
    ${workNotice(screen)}
    <p class="caption place">
      ${changing(`${placeWords(progress, t)} ${gradingNote(screen)}`)}
      ${record.solved ? html`<b>${icon(CHECK_ICON)} ${changing(markOf(record, t))}</b>` : nothing}
    </p>
    <h2 id="label" part="task-label">${changing(task!.label || numberWords(current, t))}</h2>
    <div
      class="text"
      part="task-text"
      role="group"
      tabindex="0"
      aria-labelledby="label"
      ?hidden=${!hasText(screen)}
    >
      ${taskText(screen)}
    </div>
    <p class="goal" part="goal">
      ${icon(GOAL_ICON)}
      <span>${changing(goalOf(screen))} ${best ? html`<b>${bestName(t)}: ${best}</b>` : nothing}</span>
    </p>
  </div>`;
  // A new task's text is read from its top.
  return keyed(progress.key, content);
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

function goalOf({ state, progress, t }: Screen): string {
  const goal = goalWords(state, t) || summaries(t)[state.mode];
  const { minScore } = progress.task!;
  return minScore ? `${minimumWords(minScore, t)} ${goal}` : goal;
}

/** Only a learning platform gives a grade, which would otherwise seem not to follow the solved tasks. */
function gradingNote({ progress, t: { msg } }: Screen): string {
  if (!(progress.store instanceof PlatformStore) || isGraded(progress.task!)) return '';
  return msg('(not graded)', {
    id: 'lesson.ungraded',
    desc: 'After “Task 3 of 5”: it does not count in the grade',
  });
}

function markOf({ helped }: TaskRecord, t: Translator): string {
  return helped
    ? t.msg('Solved with help', {
        id: 'lesson.helped',
        desc: 'Marks a task that was solved with a hint, an undo or the solution',
      })
    : solvedName(t);
}
