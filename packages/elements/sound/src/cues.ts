import { HEIGHT, WIDTH } from '@tetris-elements/engine';
import type { Cell } from '@tetris-elements/protocol';
import { rowsToFall } from '@tetris-elements/tetris-ui';

export interface Cue {
  /** From -1 at the left wall to 1 at the right. */
  readonly pan: number;
  readonly pitch: number;
}

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const FLOOR_PITCH = 60;

/** Where a piece is and where it would land: middle C on the floor, and a step of the scale for each row above. */
export function cueFor(board: readonly string[], cells: readonly Cell[]): Cue {
  const columns = cells.map(([x]) => x);
  const roomLeft = Math.min(...columns);
  const roomRight = WIDTH - 1 - Math.max(...columns);
  const height = HEIGHT - 1 - rowsToFall(board, cells) - Math.max(...cells.map(([, y]) => y));
  return {
    pan: (roomLeft - roomRight) / (roomLeft + roomRight),
    pitch: FLOOR_PITCH + 12 * Math.floor(height / 7) + MAJOR_SCALE[height % 7]!,
  };
}
