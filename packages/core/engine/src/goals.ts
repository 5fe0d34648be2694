import { MODES } from './modes.js';
import type { Round } from './round.js';
import { RULE_SETS, type RulesName } from './rules.js';
import type { Clear } from './scoring.js';
import type { Setup } from './setup.js';

const FEATS = {
  four: ({ lines }: Clear) => lines === 4,
  't-spin': ({ lines, spin }: Clear) => lines > 0 && spin !== null,
  'perfect-clear': ({ perfect }: Clear) => perfect,
};

/** What a puzzle can ask for besides lines. */
export type GoalFeat = keyof typeof FEATS;
export const GOAL_FEATS = Object.keys(FEATS) as GoalFeat[];

type Goals = Pick<Setup, 'mode' | 'goalLines' | 'goalFeat'>;

/** Only rules that count T-spins can ask for one. */
export function allowsFeat(rules: RulesName, feat: GoalFeat): boolean {
  return feat !== 't-spin' || RULE_SETS[rules].feats;
}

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

export function isGoalFeat({ goalFeat }: Setup, clear: Clear): boolean {
  return goalFeat ? FEATS[goalFeat](clear) : false;
}

/** Each goal stays met once it has been. */
export function hasReachedGoal({ setup, lines, featDone, garbageLeft }: Round): boolean {
  const goal = goalOf(setup);
  if (setup.goalFeat) return featDone && lines >= (goal ?? 0);
  if (goal !== null) return lines >= goal;
  return MODES[setup.mode].garbage > 0 && garbageLeft === 0;
}
