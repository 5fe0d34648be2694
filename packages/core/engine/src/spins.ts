import { orientationAfter, type Piece } from './pieces.js';
import { isFilled, type AnyStack } from './stack.js';

export type Spin = 'mini' | 'full';

// These run clockwise from the top left, so corners n and n + 1 are beside the point of a T in orientation n.
// prettier-ignore
const CORNERS = [[0, 0], [2, 0], [2, 2], [0, 2]] as const;

/** A T that needs this kick to get into its place has made a full spin. */
const LAST_KICK = 5;

/** The spin that a turn counts as if it ended at this position, with this kick. The game and all searches use it. */
export function spinOf(stack: AnyStack, piece: Piece, kick: number): Spin | null {
  if (piece.type !== 'T') return null;
  const filled = CORNERS.map((corner) => isFilled(stack, piece.x + corner[0], piece.y + corner[1]));
  if (filled.filter(Boolean).length < 3) return null;
  const hasBothBesidePoint = filled[piece.orientation] && filled[orientationAfter(piece.orientation, 1)];
  return hasBothBesidePoint || kick === LAST_KICK ? 'full' : 'mini';
}
