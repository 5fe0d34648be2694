import { isRace, MODES, type ModeName, type Move } from '@tetris-elements/engine';
import type { CheckedReplay } from '@tetris-elements/formats';
import type { Point } from '@tetris-elements/ui/charts';

/** More points would not be visible in a small chart. */
const POINT_LIMIT = 80;

/** How a round's main figure has grown: x is the time in milliseconds, and y the figure that `figureOf` names. */
export type Curve = readonly Point[];

export function figureOf(mode: ModeName): 'lines' | 'attack' | 'score' {
  if (MODES[mode].match) return 'attack';
  return isRace(mode) ? 'lines' : 'score';
}

export function curveOf({ replay: { setup, result }, chronicle: { moves } }: CheckedReplay): Curve {
  const figure = figureOf(setup.mode);
  const after = (move: Move): number => (figure === 'attack' ? move.stats.attack : move[figure]);
  // A result doesn't hold the attack.
  const end = figure === 'attack' ? (moves.at(-1)?.stats.attack ?? 0) : result[figure];
  const stride = Math.ceil(moves.length / POINT_LIMIT);
  const samples = moves.filter((_, index) => index % stride === 0);
  return [[0, 0], ...samples.map((move): Point => [move.at, after(move)]), [result.elapsed, end]];
}
