import { MODES } from './modes.js';
import type { Round } from './round.js';
import type { Setup } from './setup.js';

type Goals = Pick<Setup, 'mode' | 'goalLines' | 'goalFeat'>;

/** Whether the round has a puzzle's goals, which replace the mode's. */
export function hasOwnGoal({ goalLines, goalFeat }: Omit<Goals, 'mode'>): boolean {
  return Boolean(goalLines ?? goalFeat);
}

/** The lines that it takes to win the round. */
export function goalOf(setup: Goals): number | null {
  return hasOwnGoal(setup) ? setup.goalLines : MODES[setup.mode].goalLines;
}

/** The goal in lines that a player is told of. There is none where the puzzle's feat clears as many lines by itself. */
export function shownGoalOf(setup: Goals & Pick<Setup, 'startBoard'>): number | null {
  const goal = goalOf(setup);
  if (!setup.goalFeat || goal === null) return goal;
  const filledRows = setup.startBoard.filter((row) => /\w/.test(row)).length;
  const featLines = { four: 4, 't-spin': 1, 'perfect-clear': Math.max(1, filledRows) }[setup.goalFeat];
  return goal > featLines ? goal : null;
}

/** Each goal stays met once it has been. */
export function hasReachedGoal({ setup, lines, featDone, garbageLeft }: Round): boolean {
  const goal = goalOf(setup);
  if (setup.goalFeat) return featDone && lines >= (goal ?? 0);
  if (goal !== null) return lines >= goal;
  return MODES[setup.mode].garbage > 0 && garbageLeft === 0;
}
