import * as v from 'valibot';
import type { BotPlacement, BotView } from '@tetris-elements/bots';
import {
  HEIGHT,
  PIECE_TYPES,
  shapeOf,
  type Cell,
  type Orientation,
  type PieceType,
} from '@tetris-elements/engine';

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const MOVE = v.object({
  location: v.object({
    type: v.picklist(PIECE_TYPES),
    orientation: v.picklist(ORIENTATIONS),
    x: v.number(),
    y: v.number(),
  }),
  spin: v.fallback(v.picklist(['none', 'mini', 'full']), 'none'),
});

/** A placement in the protocol's terms: the place of the piece's centre, with y counted up from the floor. */
export type Move = v.InferOutput<typeof MOVE>;

/** The centre within the square in which a piece turns. Only in the O's and the I's does it move with each turn. */
// prettier-ignore
const CENTRES: Partial<Record<PieceType, readonly Cell[]>> = {
  O: [[0, 1], [0, 0], [1, 0], [1, 1]],
  I: [[1, 1], [2, 1], [2, 2], [1, 2]],
};

/** In reading order, and in the field's own terms. */
export function cellsAt({ type, orientation, x, y }: Move['location']): Cell[] {
  const turns = ORIENTATIONS.indexOf(orientation) as Orientation;
  const [centreX, centreY] = CENTRES[type]?.[turns] ?? [1, 1];
  return shapeOf(type, turns).map(([dx, dy]) => [x + dx - centreX, HEIGHT - 1 - y + dy - centreY]);
}

export function moveOf({ type, cells, spin }: BotPlacement): Move {
  // Each orientation is put so that its first cell is the placement's, and one of them covers the other three too.
  const candidates = ORIENTATIONS.map((orientation) => {
    const [x, y] = cellsAt({ type, orientation, x: 0, y: 0 })[0]!;
    return { type, orientation, x: cells[0]![0] - x, y: y - cells[0]![1] };
  });
  const location = candidates.find((each) => cellsAt(each).join() === cells.join())!;
  return { location, spin: spin ?? 'none' };
}

/** The protocol tells a hold by the piece's type, so it cannot swap a piece for one of the same type. */
export function protocolPlacements({ piece, placements }: BotView): BotPlacement[] {
  return placements.filter(({ hold, type }) => !hold || type !== piece.type);
}

/** The piece that a suggested move places, if it is a move. */
export function pieceOf(suggested: unknown): PieceType | undefined {
  const parsed = v.safeParse(MOVE, suggested);
  return parsed.success ? parsed.output.location.type : undefined;
}

/** What a suggested move stands for, if it is one and can be reached. Bots disagree on what a spin is, so the spin only chooses among equal cells. */
export function placementFor(
  suggested: unknown,
  choices: readonly BotPlacement[],
): { move: Move; placement: BotPlacement } | undefined {
  const parsed = v.safeParse(MOVE, suggested);
  if (!parsed.success) return undefined;
  const move = parsed.output;
  const cells = cellsAt(move.location).join();
  const fitting = choices.filter(
    (choice) => choice.type === move.location.type && choice.cells.join() === cells,
  );
  const placement = fitting.find(({ spin }) => (spin ?? 'none') === move.spin) ?? fitting[0];
  return placement && { move, placement };
}
