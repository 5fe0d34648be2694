// The moves that the search tries. They include every placement, and now and then one that no player can make, because
// they are found on bit rows and without their actions. So each move of a solution is checked with `placementOf`.
import {
  canHold,
  cellsOf,
  HEIGHT,
  landings,
  ORIENTATIONS,
  placements,
  rulesOf,
  shapeOf,
  spinOf,
  type BitRows,
  type Cell,
  type Piece,
  type PieceType,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import { openFeatOf } from './estimate.js';

export interface Move extends Pick<Placement, 'spin' | 'hold'> {
  /** The piece where it locks. */
  readonly piece: Piece;
}

/** With so many rows between its y and the stack, a piece and its kicks stay clear of the blocks. */
const CLEARANCE = 6;

export function movesOf(round: Round, rows: BitRows, halfTurns: boolean): Move[] {
  // A piece that hold brings appears at the top, even if a kick has lifted this one higher.
  const isAboveStack = Math.max(round.piece!.y, 0) + CLEARANCE <= HEIGHT - rows.length;
  // `landings` starts above the stack. Where garbage waits, the kind of spin decides how much of it rises.
  if (!isAboveStack || round.waiting) {
    return placements(round, { halfTurns }).map(({ cells, spin, hold }) => ({
      piece: pieceOn(cells, typeOf(round, hold)),
      spin,
      hold,
    }));
  }
  const { halfTurn, turnsWhileResting } = rulesOf(round);
  const turns = { halfTurn: halfTurn && halfTurns, turnsWhileResting };
  const needsSpin = openFeatOf(round) === 't-spin';
  const moves: Move[] = [];
  for (const hold of canHold(round) ? [false, true] : [false]) {
    for (const { piece } of landings(rows, typeOf(round, hold), true, turns)) {
      moves.push({ piece, spin: null, hold });
      // This assumes that the T can be turned into any place where that would be a spin.
      const spin = needsSpin && spinOf(rows, piece, 1);
      if (spin) moves.push({ piece, spin, hold });
    }
  }
  return moves;
}

/** The engine's placement for a move, with its actions. It is undefined if the piece cannot get there. */
export function placementOf(round: Round, move: Move, halfTurns: boolean): Placement | undefined {
  const cells = cellsOf(move.piece);
  const hasSameEffect = ({ spin }: Placement): boolean => {
    if (round.waiting) return spin === move.spin;
    return openFeatOf(round) !== 't-spin' || !spin === !move.spin;
  };
  return placements(round, { halfTurns, hold: move.hold }).find(
    (placement) =>
      placement.hold === move.hold && areSame(placement.cells, cells) && hasSameEffect(placement),
  );
}

function typeOf(round: Round, hold: boolean): PieceType {
  return hold ? (round.hold ?? (round.upcoming[0] as PieceType)) : round.piece!.type;
}

function pieceOn(cells: readonly Cell[], type: PieceType): Piece {
  return ORIENTATIONS.map((orientation) => {
    const first = shapeOf(type, orientation)[0]!;
    return { type, orientation, x: cells[0]![0] - first[0], y: cells[0]![1] - first[1] };
  }).find((piece) => areSame(cellsOf(piece), cells))!;
}

function areSame(cells: readonly Cell[], others: readonly Cell[]): boolean {
  return cells.every((cell, index) => cell[0] === others[index]![0] && cell[1] === others[index]![1]);
}
