import { isQueue, isStartBoard, QUEUE_LIMIT } from '@tetris-elements/engine';
import type { AttributeReader } from '@tetris-elements/ui/attributes';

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
