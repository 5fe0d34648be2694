import { isQueue, isStartBoard, QUEUE_LIMIT, seedOf, trimmed } from '@tetris-elements/engine';
import type { Task } from '@tetris-elements/protocol';
import type { AttributeReader } from '@tetris-elements/ui/guest';

/** The most that `goal-lines` and `piece-limit` take. */
export const PUZZLE_LIMIT = 9999;

/** What a page can say about a round beyond the settings. Any of it makes the round unranked. */
export interface RoundAttributes {
  readonly seed: string | null;
  readonly queue: string | null;
  readonly startBoard: string | null;
  readonly goalLines: number | null;
  readonly pieceLimit: number | null;
}

export const pieceLetters: AttributeReader<string> = {
  takes: `up to ${QUEUE_LIMIT} of the letters I, O, T, S, Z, J and L`,
  fallback: null,
  read(text) {
    const letters = text.toUpperCase().replace(/[\s,]/g, '');
    return letters && isQueue(letters) ? letters : undefined;
  },
};

export const boardRows: AttributeReader<string> = {
  takes: 'up to 20 rows of 10 cells, none full, split by / or spaces; a cell is ., X or a piece letter',
  fallback: null,
  read(text) {
    // Commas too, which is how an array assigned to the property arrives.
    const rows = text
      .toUpperCase()
      .split(/[\s/,]+/)
      .filter(Boolean);
    return rows.length && isStartBoard(rows) ? rows.join('/') : undefined;
  },
};

/** What the attributes lay down beyond the settings. */
export function setupIn(attributes: RoundAttributes): Task {
  const { seed, queue, startBoard, goalLines, pieceLimit } = attributes;
  return {
    ...(seed && { seed: seedOf(seed) }),
    queue: queue ?? '',
    startBoard: trimmed(startBoard?.split('/') ?? []),
    goalLines,
    pieceLimit,
    ranked: seed === null && !setsPuzzle(attributes),
  };
}

export function setsPuzzle({ queue, startBoard, goalLines, pieceLimit }: RoundAttributes): boolean {
  return (queue ?? startBoard ?? goalLines ?? pieceLimit) !== null;
}
