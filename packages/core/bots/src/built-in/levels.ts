import { seedOf, TOP_OPPONENT } from '@tetris-elements/engine';
import { inSlices } from '@tetris-elements/engine/slices';
import type { BotPlacement, BotView } from '../view.js';
import { search, type SearchOptions } from './search.js';
import { ATTACK, FLAT_STACK, WITHOUT_WELL } from './weights.js';

interface Level extends SearchOptions {
  /** The milliseconds for each piece in a match. */
  readonly pace: number;
  /** How many of a hundred moves are not the best that it has found. */
  readonly mistakes: number;
}

// prettier-ignore
const LEVELS: readonly Level[] = [
  { pace: 3000, mistakes: 75, weights: FLAT_STACK, depth: 1, width: 16 },
  { pace: 2500, mistakes: 35, weights: FLAT_STACK, depth: 1, width: 12 },
  { pace: 2100, mistakes: 20, weights: FLAT_STACK, depth: 1, width: 8 },
  { pace: 1750, mistakes: 8,  weights: FLAT_STACK, depth: 1, width: 6 },
  { pace: 1450, mistakes: 0,  weights: FLAT_STACK, depth: 1, width: 1 },
  { pace: 1200, mistakes: 0,  weights: FLAT_STACK, depth: 2, width: 4 },
  { pace: 950,  mistakes: 0,  weights: ATTACK,     depth: 3, width: 8 },
  { pace: 750,  mistakes: 0,  weights: ATTACK,     depth: 4, width: 14 },
  { pace: 600,  mistakes: 0,  weights: ATTACK,     depth: 4, width: 40 },
  { pace: 450,  mistakes: 0,  weights: ATTACK,     depth: 6, width: 150 },
];

/** A bot that answers with a promise, as it searches in slices. */
export type BuiltInBot = (view: BotView, signal?: AbortSignal) => Promise<BotPlacement>;

/** The same view always gets the same answer. Throws a RangeError unless the level is 1 to 10. */
export function builtInBot(level: number = TOP_OPPONENT): BuiltInBot {
  return botOf(levelSettings(level));
}

/** The milliseconds that a level takes for each piece of a match. */
export function paceOf(level: number): number {
  return levelSettings(level).pace;
}

/** The bot behind hints plays as a learner should: it builds no overhangs on purpose, and makes no mistakes. */
export const hintBot: BuiltInBot = (view, signal) =>
  botOf({ weights: FLAT_STACK, depth: 3, width: 30, mistakes: 0 })(view, signal);

function levelSettings(level: number): Level {
  if (!Number.isInteger(level) || !LEVELS[level - 1])
    throw new RangeError(`${level} is not a level from 1 to 10.`);
  return LEVELS[level - 1]!;
}

/** Whether fewer than a tenth of the pieces are an I. In the rule sets it is a quarter and a seventh. */
function isShortOfI({ variant }: BotView): boolean {
  return !!variant?.bag && variant.bag.replace(/[^I]/g, '').length < variant.bag.length / 10;
}

function botOf({ mistakes, ...options }: Omit<Level, 'pace'>): BuiltInBot {
  return async (view, signal) => {
    const weights = isShortOfI(view) ? WITHOUT_WELL : options.weights;
    const moves = await inSlices(search(view, { ...options, weights }), signal);
    // The random number is a hash of the view, so that the same view always gets the same answer.
    const random = seedOf(`${view.pieces} ${view.next.join()} ${view.board.join()}`) >>> 8;
    const makesMistake = random % 100 < mistakes;
    return moves[makesMistake ? Math.floor(random / 100) % moves.length : 0]!;
  };
}
