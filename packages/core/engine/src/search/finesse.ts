// The stats count key presses, which `plainSearch` cannot: holding a key to the wall is one press, and soft drop is not
// used. This search moves the piece with the game's own `fits` and `turned`, and needs no `CollisionMap`.
import type { Lock } from '../happenings.js';
import { SIDEWAYS } from '../inputs.js';
import { cellsOf, shapeOf, shifted, type Piece, type PieceType } from '../pieces.js';
import { rulesOf, type Round } from '../round.js';
import { dropped, fits, HEIGHT, isResting, spawnPosition, type Stack } from '../stack.js';
import { turned, TURNS, type TurnAction } from '../turning.js';

/** One press. `left-wall` and `right-wall` are held until the piece stops. */
export type FinesseInput = 'left' | 'right' | 'left-wall' | 'right-wall' | TurnAction;

/** A list of presses, and the position that they lead to. */
interface Route {
  readonly piece: Piece;
  readonly inputs: readonly FinesseInput[];
}

/** A piece that hasn't fallen yet cannot touch a stack that is no higher than this. */
const OUT_OF_REACH = HEIGHT - 5;

/** Caches the routes over such a stack, which are the same as over an empty field. */
const cachedRoutes = new Map<string, Route[]>();

/** The fewest presses that move a piece above the place where it has locked. It is null for a tuck or a spin. */
export function shortestInputs(round: Round, stack: Stack, lock: Lock): readonly FinesseInput[] | null {
  if (lock.feat?.spin) return null;
  const { type, cells } = lock.piece;
  const landsThere = ({ piece }: Route): boolean =>
    shapeOf(type, piece.orientation).every((cell, index) => piece.x + cell[0] === cells[index]![0]) &&
    cellsOf(dropped(stack, piece)).every((cell, index) => cell[1] === cells[index]![1]);
  return routesOf(round, stack, type).find(landsThere)?.inputs ?? null;
}

function routesOf(round: Round, stack: Stack, type: PieceType): Route[] {
  if (stack.length > OUT_OF_REACH) return search(round, stack, type);
  const key = `${round.setup.rules} ${type} ${round.repeat !== null}`;
  if (!cachedRoutes.has(key)) cachedRoutes.set(key, search(round, [], type));
  return cachedRoutes.get(key)!;
}

/** Searches breadth first, so the routes with the fewest presses come first. */
function search(round: Round, stack: Stack, type: PieceType): Route[] {
  const routes = new Map<string, Route>();
  const add = (piece: Piece, inputs: FinesseInput[]): void => {
    const key = `${piece.x} ${piece.y} ${piece.orientation}`;
    if (!routes.has(key)) routes.set(key, { piece, inputs });
  };
  add(spawnPosition(stack, type)!, []);
  for (const { piece, inputs } of routes.values()) {
    for (const [input, after] of pressesFrom(round, stack, piece)) add(after, [...inputs, input]);
  }
  return [...routes.values()];
}

function* pressesFrom(round: Round, stack: Stack, piece: Piece): Generator<[FinesseInput, Piece]> {
  for (const direction of ['left', 'right'] as const) {
    const step = SIDEWAYS[direction];
    let columns = 0;
    while (fits(stack, piece, columns + step)) columns += step;
    if (columns) yield [direction, shifted(piece, step, 0)];
    if (round.repeat) yield [`${direction}-wall`, shifted(piece, columns, 0)];
  }
  const { halfTurn, turnsWhileResting } = rulesOf(round);
  if (!turnsWhileResting && isResting(stack, piece)) return;
  for (const action of Object.keys(TURNS) as TurnAction[]) {
    if (action === 'rotate-180' && !halfTurn) continue;
    const turn = turned(stack, piece, TURNS[action]);
    if (turn) yield [action, turn.piece];
  }
}
