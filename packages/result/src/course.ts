import { isRace } from '@tetris-elements/engine';
import type { CheckedReplay } from '@tetris-elements/formats';
import type { Point } from '@tetris-elements/ui/charts';

/** More would not show in a small chart. */
const POINT_LIMIT = 80;

/** How a round went, from its start to its end: by the millisecond, a race's lines or else the score. */
export type Course = readonly Point[];

export function courseOf({ replay: { setup, result }, chronicle: { moves } }: CheckedReplay): Course {
  const figure = isRace(setup.mode) ? 'lines' : 'score';
  const stride = Math.ceil(moves.length / POINT_LIMIT);
  const samples = moves.filter((_, index) => index % stride === 0);
  return [[0, 0], ...samples.map((move): Point => [move.at, move[figure]]), [result.elapsed, result[figure]]];
}
