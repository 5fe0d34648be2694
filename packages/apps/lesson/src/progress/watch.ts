import { DRAFT_EVENT, PROGRESS_EVENT } from './items.js';
import type { Progress } from './progress.js';

/** What is typed elsewhere is read after a pause of this many milliseconds, or before the next input here. */
const TYPING_PAUSE = 500;

/** A pupil who plays by gamepad causes only `tetris-lock`. */
const ACTIVITY_EVENTS = ['keydown', 'pointerdown', 'wheel', 'focus', 'tetris-lock'];

/**
 * Calls back when any lesson in any tab may have stored progress, or the pupil's idle time is up, until the signal aborts.
 * It tells the progress of each input.
 */
export function watchLocalProgress(changed: () => void, signal: AbortSignal, progress: () => Progress): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopWaiting = (): void => {
    clearTimeout(timer);
    timer = undefined;
  };
  const report = (): void => {
    stopWaiting();
    changed();
  };
  const reportSoon = (event: Event): void => {
    const pupils = progress().pupils;
    if (!pupils) return event.type === DRAFT_EVENT ? undefined : report();
    if ((event as CustomEvent).detail === pupils) return;
    stopWaiting();
    timer = setTimeout(report, TYPING_PAUSE);
  };
  const handleActivity = (): void => {
    const pupils = progress().pupils;
    if (!pupils?.hasOwner) return;
    // Timers stand still while a computer sleeps, so the time may be up already.
    pupils.refresh();
    if (timer || !pupils.hasOwner) report();
    pupils.recordActivity();
  };
  window.addEventListener(PROGRESS_EVENT, report, { signal });
  for (const type of ['storage', DRAFT_EVENT]) window.addEventListener(type, reportSoon, { signal });
  for (const type of ACTIVITY_EVENTS)
    window.addEventListener(type, handleActivity, { signal, capture: true, passive: true });
  signal.addEventListener('abort', stopWaiting);
}
