import {
  allowsFeat,
  QUEUE_LIMIT,
  seedOf,
  trimmed,
  type GoalFeat,
  type RulesName,
} from '@tetris-elements/engine';
import { boardIn, queueIn } from '@tetris-elements/formats';
import type { Task } from '@tetris-elements/protocol';
import type { AttributeReader } from '@tetris-elements/ui/guest';

/** The settings that a page can fix through an attribute. */
export const FIXABLE = ['rules', 'mode', 'startLevel', 'opponent'] as const;

/** The round attributes that a page has set. Any but those of the settings makes the round unranked. */
export interface RoundAttributes extends Pick<Task, (typeof FIXABLE)[number]> {
  readonly seed?: string;
  readonly queue?: string;
  readonly startBoard?: string;
  readonly goalLines?: number;
  readonly goalFeat?: GoalFeat;
  readonly pieceLimit?: number;
}

export const pieceLetters: AttributeReader<string> = {
  takes: `up to ${QUEUE_LIMIT} of the letters I, O, T, S, Z, J and L`,
  fallback: null,
  read: queueIn,
};

export const boardRows: AttributeReader<string> = {
  takes: 'up to 20 rows of 10 cells, none full, split by / or spaces; a cell is ., X or a piece letter',
  fallback: null,
  read: (text) => boardIn(text)?.join('/'),
};

/** As much of a round as the attributes lay down. */
export function setupIn(attributes: RoundAttributes): Task {
  const { seed, queue, startBoard, goalLines = null, pieceLimit = null } = attributes;
  const goalFeat = featProblem(attributes) ? null : (attributes.goalFeat ?? null);
  const fixed = FIXABLE.filter((name) => attributes[name]).map((name) => [name, attributes[name]]);
  return {
    ...(goalFeat === 't-spin' && { rules: T_SPIN_RULES }),
    ...(Object.fromEntries(fixed) as Task),
    ...(seed && { seed: seedOf(seed) }),
    queue: queue ?? '',
    startBoard: trimmed(startBoard?.split('/') ?? []),
    goalLines,
    goalFeat,
    pieceLimit,
    ranked: !(seed ?? queue ?? startBoard ?? goalLines ?? goalFeat ?? pieceLimit),
  };
}

/** What a puzzle for a T-spin is played under, if its page names no rules. */
const T_SPIN_RULES: RulesName = 'modern';

export function featProblem({ rules, goalFeat }: RoundAttributes): string | undefined {
  if (!rules || !goalFeat || allowsFeat(rules, goalFeat)) return undefined;
  return `goal-feat="${goalFeat}" is ignored: it needs rules="${T_SPIN_RULES}".`;
}
