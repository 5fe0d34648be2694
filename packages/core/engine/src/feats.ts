import { RULE_SETS, type RulesName } from './rules.js';
import type { Clear } from './scoring.js';

const FEATS = {
  four: ({ lines }: Clear) => lines === 4,
  't-spin': ({ lines, spin }: Clear) => lines > 0 && spin !== null,
  'perfect-clear': ({ perfect }: Clear) => perfect,
};

/** What a puzzle can ask for besides lines. */
export type GoalFeat = keyof typeof FEATS;
export const GOAL_FEATS = Object.keys(FEATS) as GoalFeat[];

/** Only rules that count T-spins can ask for one. */
export function allowsFeat(rules: RulesName, feat: GoalFeat): boolean {
  return feat !== 't-spin' || RULE_SETS[rules].feats;
}

export function achievesFeat(clear: Clear, feat: GoalFeat): boolean {
  return FEATS[feat](clear);
}
