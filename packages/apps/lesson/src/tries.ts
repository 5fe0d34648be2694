import { isBetterResult, isPuzzle, solvesTask, type Replay } from '@tetris-elements/formats';
import { isRunning, type GameState, type RoundResult } from '@tetris-elements/protocol';
import type { Progress } from './progress/progress.js';

/** What the round that has just ended means for the lesson. */
export interface Verdict {
  /** False for a loaded round that is not the task's, and for a tournament's round with help. */
  readonly counts: boolean;
  readonly solves: boolean;
  /** Whether it has beaten an earlier result. */
  readonly improves: boolean;
  /** Whether it has solved the last open task. */
  readonly completes: boolean;
}

const UNCOUNTED: Verdict = { counts: false, solves: false, improves: false, completes: false };

/** Follows a game's rounds, and enters those of the current task in the pupil's progress. */
export class Tries {
  verdict = UNCOUNTED;
  private isCounted = false;

  noticeState(progress: Progress, state: GameState, before: GameState): void {
    if (state.status === 'ready') this.isCounted = false;
    // A page's listener may have paused the round as it began.
    if (!isRunning(state) || !progress.task) return;
    if (state.roundNumber !== before.roundNumber) {
      // Whether a loaded round is the task's shows only at its end.
      this.isCounted = !before.loaded;
      if (this.isCounted) progress.count('attempts');
    }
    if (this.isCounted && state.outlook && !before.outlook) progress.count('hints');
  }

  noticeResult(progress: Progress, result: RoundResult, replay: Replay | null): void {
    const { task, record } = progress;
    this.verdict = UNCOUNTED;
    if (!task || !result.matchesPage || (result.assisted && !isPuzzle(task))) return;
    if (!this.isCounted) progress.count('attempts');
    this.isCounted = true;
    progress.recordResult(result, replay);
    const solves = solvesTask(task, result);
    this.verdict = {
      counts: true,
      solves,
      improves: !!record.replay && isBetterResult(task, result, record.replay.result),
      completes: solves && !record.solved && progress.solved === progress.tasks.length,
    };
  }
}
