// The functions that pupils find finished in a starter. Nearly all are what an earlier step has built.
export const FINISHED = {
  rowPoints: `function rowPoints(n) {
  return n * 10;
}`,
  points: `function points(rows) {
  if (rows === 1) {
    return 10;
  }
  if (rows === 2) {
    return 30;
  }
  if (rows === 3) {
    return 60;
  }
  if (rows === 4) {
    return 100;
  }
  return 0;
}`,
  isEmpty: `function isEmpty(row, x) {
  return row[x] === ".";
}`,
  isFull: `function isFull(row) {
  for (let x = 0; x < row.length; x++) {
    if (isEmpty(row, x)) {
      return false;
    }
  }
  return true;
}`,
  countFull: `function countFull(board) {
  let count = 0;
  for (const row of board) {
    if (isFull(row)) {
      count = count + 1;
    }
  }
  return count;
}`,
  keptRows: `function keptRows(board) {
  let kept = [];
  for (const row of board) {
    if (isFull(row) === false) {
      kept.push(row);
    }
  }
  return kept;
}`,
  isInside: `function isInside(x) {
  return x >= 0 && x <= 9;
}`,
  isFree: `function isFree(board, x, y) {
  return isInside(x) && board[y][x] === ".";
}`,
  shifted: `function shifted(cells, step) {
  let moved = [];
  for (const cell of cells) {
    moved.push([cell[0] + step, cell[1]]);
  }
  return moved;
}`,
  column: `function column(shape, x) {
  let text = "";
  for (const row of shape) {
    text = text + row[x];
  }
  return text;
}`,
  depth: `function depth(placement) {
  let sum = 0;
  for (const cell of placement.cells) {
    sum = sum + cell[1];
  }
  return sum;
}`,
  bot: `export default function bot(view) {
  let best = view.placements[0];
  for (const placement of view.placements) {
    if (rate(placement) > rate(best)) {
      best = placement;
    }
  }
  return best;
}`,
  height: `function height(board, x) {
  for (let y = 0; y < 20; y++) {
    if (isEmpty(board[y], x) === false) {
      return 20 - y;
    }
  }
  return 0;
}`,
  holes: `function holes(board) {
  let count = 0;
  for (let x = 0; x < 10; x++) {
    let top = 20 - height(board, x);
    for (let y = top; y < 20; y++) {
      if (isEmpty(board[y], x)) {
        count = count + 1;
      }
    }
  }
  return count;
}`,
  roughness: `function roughness(board) {
  let sum = 0;
  for (let x = 0; x < 9; x++) {
    let left = height(board, x);
    let right = height(board, x + 1);
    sum = sum + Math.abs(left - right);
  }
  return sum;
}`,
  rate: `function rate(placement) {
  let board = placement.board;
  let rating = depth(placement);
  rating = rating - 8 * holes(board);
  rating = rating - roughness(board);
  return rating;
}`,
  botAhead: `export default function bot(view) {
  let best = view.placements[0];
  let bestRating = -Infinity;
  for (const placement of view.placements) {
    let rating = rateAhead(placement, view.next[0]);
    if (rating > bestRating) {
      best = placement;
      bestRating = rating;
    }
  }
  return best;
}`,
  rateAhead: `function rateAhead(first, nextPiece) {
  let options = placementsOn(first.board, nextPiece);
  let best = -Infinity;
  for (const second of options) {
    let rating = rate(second);
    if (rating > best) {
      best = rating;
    }
  }
  return rate(first) + best;
}`,
  placementsOn: `import { viewOf } from "tetris-elements/bots";
import { startRound } from "tetris-elements/engine";

function placementsOn(board, piece) {
  let round = startRound({ startBoard: board, queue: piece });
  if (round.piece === null) {
    return [];
  }
  return viewOf(round).placements;
}`,
};

export type FinishedName = keyof typeof FINISHED;
