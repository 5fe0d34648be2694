import type { Lock } from './happenings.js';
import { SIDEWAYS } from './inputs.js';
import { cellsOf, shapeOf, shifted, type Piece, type PieceType } from './pieces.js';
import { rulesOf, type Round } from './round.js';
import { dropped, entering, fits, HEIGHT, isResting, type Stack } from './stack.js';
import { turned, TURNS, type TurnAction } from './turning.js';

/** One press. `left-wall` and `right-wall` are held until the piece stops. */
export type FinesseInput = 'left' | 'right' | 'left-wall' | 'right-wall' | TurnAction;

/** Presses, and where they have steered the piece. */
interface Way {
  readonly piece: Piece;
  readonly inputs: readonly FinesseInput[];
}

/** A stack no higher than this is out of reach of a piece that hasn't fallen yet. */
const OUT_OF_REACH = HEIGHT - 5;

const waysInOpenAir = new Map<string, Way[]>();

/** The fewest presses that steer a piece above the place where it has locked. Null for a tuck or a spin. */
export function shortestInputs(round: Round, stack: Stack, lock: Lock): readonly FinesseInput[] | null {
  if (lock.feat?.spin) return null;
  const { type, cells } = lock.piece;
  const landsThere = ({ piece }: Way): boolean =>
    shapeOf(type, piece.orientation).every((cell, index) => piece.x + cell[0] === cells[index]![0]) &&
    cellsOf(dropped(stack, piece)).every((cell, index) => cell[1] === cells[index]![1]);
  return waysOf(round, stack, type).find(landsThere)?.inputs ?? null;
}

function waysOf(round: Round, stack: Stack, type: PieceType): Way[] {
  if (stack.length > OUT_OF_REACH) return search(round, stack, type);
  const key = `${round.setup.rules} ${type} ${round.repeat !== null}`;
  if (!waysInOpenAir.has(key)) waysInOpenAir.set(key, search(round, [], type));
  return waysInOpenAir.get(key)!;
}

/** Breadth first, so the ways come in the order of their presses. */
function search(round: Round, stack: Stack, type: PieceType): Way[] {
  const ways = new Map<string, Way>();
  const add = (piece: Piece, inputs: FinesseInput[]): void => {
    const key = `${piece.x} ${piece.y} ${piece.orientation}`;
    if (!ways.has(key)) ways.set(key, { piece, inputs });
  };
  add(entering(stack, type)!, []);
  for (const { piece, inputs } of ways.values()) {
    for (const [input, after] of pressesFrom(round, stack, piece)) add(after, [...inputs, input]);
  }
  return [...ways.values()];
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
