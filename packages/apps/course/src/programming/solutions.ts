// Only the studio imports this file, so that a pupil's page has neither the solutions nor the further cases.
import type { FieldTexts } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { TeacherPart } from '../teacher-part.js';
import { stepsOf, withGiven } from './course.js';
import { FINISHED } from './finished.js';
import { board, piece } from './positions.js';
import { examplesOf, type Case } from './step.js';

const THREE_FULL = board('IIIIOOLLLL', '..T.OO....', 'LTTTIIIIOO', 'LLLIIIILOO');
const FULL_ON_TOP = board('TTTIIIILLL', '.T.....L..');
const CAVES = board('IIII......', '.L......OO', '.L..TTT.OO', '.LL..T..I.');
const WELL = board('OO.IIII..L', 'OO.LLL...L', 'II.LOO.TLL');

/** The seeds are chosen so that the other weights that win the step's own rounds win these too. */
const rounds = (seed = 'further'): FieldTexts => ({ seed, rounds: '2' });
const cases = (...list: Case[]): FieldTexts => ({ examples: examplesOf(list) });

/** By the id of the step. A step whose examples are all the cases that there are has no further ones. */
const PARTS: Record<string, TeacherPart> = {
  return: { solution: 'function columns() {\n  return 10;\n}', further: null },
  parameter: { solution: FINISHED.rowPoints, further: cases([[3], 30], [[5], 50]) },
  if: { solution: FINISHED.points, further: null },
  call: {
    solution: 'function newScore(score, rows) {\n  return score + points(rows);\n}',
    further: cases([[10, 3], 70], [[990, 1], 1000], [[0, 0], 0]),
  },
  variable: {
    solution: `function total(first, second, third) {
  let score = 0;
  score = score + points(first);
  score = score + points(second);
  score = score + points(third);
  return score;
}`,
    further: cases([[0, 0, 2], 30], [[3, 3, 3], 180], [[2, 4, 1], 140]),
  },
  loop: {
    solution: `function points(rows) {
  let sum = 0;
  for (let n = 1; n <= rows; n++) {
    sum = sum + rowPoints(n);
  }
  return sum;
}`,
    further: cases([[3], 60], [[5], 150], [[10], 550]),
  },
  index: {
    solution: 'function cellAt(row, x) {\n  return row[x];\n}',
    further: cases([['.OO.TTTL.I', 0], '.'], [['.OO.TTTL.I', 2], 'O'], [['.OO.TTTL.I', 7], 'L']),
  },
  boolean: {
    solution: FINISHED.isEmpty,
    further: cases([['L.OO.TTT..', 0], false], [['L.OO.TTT..', 4], true], [['L.OO.TTT..', 9], true]),
  },
  count: {
    solution: `function countEmpty(row) {
  let count = 0;
  for (let x = 0; x < row.length; x++) {
    if (isEmpty(row, x)) {
      count = count + 1;
    }
  }
  return count;
}`,
    further: cases([['.T.OO.L.I.'], 5], [['....I.....'], 9], [['LLLOOTTTOO'], 0]),
  },
  log: {
    solution: `function countBlocks(row) {
  let count = 0;
  for (let x = 0; x < row.length; x++) {
    if (isEmpty(row, x) === false) {
      count = count + 1;
    }
  }
  return count;
}`,
    further: cases([['I........I'], 2], [['.TTT.OO.LL'], 7], [['..........'], 0]),
  },
  full: {
    solution: FINISHED.isFull,
    further: cases(
      [['LLLOOTTTOO'], true],
      [['OOOOOOOOOO'], true],
      [['LLLOOTTT.I'], false],
      [['I........I'], false],
    ),
  },
  list: {
    solution: 'function bottomRow(board) {\n  return board[board.length - 1];\n}',
    further: cases([[CAVES], '.LL..T..I.'], [[WELL], 'II.LOO.TLL']),
  },
  'for-of': {
    solution: FINISHED.countFull,
    further: cases([[THREE_FULL], 3], [[FULL_ON_TOP], 1], [[WELL], 0]),
  },
  push: {
    solution: FINISHED.keptRows,
    further: cases(
      [[THREE_FULL], board('..T.OO....').slice(3)],
      [[FULL_ON_TOP], board('.T.....L..').slice(1)],
    ),
  },
  clear: {
    solution: `function clearRows(board) {
  const emptyRow = "..........";
  let rows = keptRows(board);
  for (let n = 1; n <= countFull(board); n++) {
    rows.unshift(emptyRow);
  }
  return rows;
}`,
    further: cases([[THREE_FULL], board('..T.OO....')], [[FULL_ON_TOP], board('.T.....L..')], [[WELL], WELL]),
  },
  and: {
    solution: FINISHED.isInside,
    further: cases([[1], true], [[8], true], [[-3], false], [[12], false]),
  },
  grid: {
    solution: FINISHED.isFree,
    further: cases(
      [[CAVES, 0, 16], false],
      [[CAVES, 0, 17], true],
      [[CAVES, 9, 0], true],
      [[CAVES, -1, 5], false],
    ),
  },
  cells: {
    solution: FINISHED.shifted,
    further: cases([[piece('L', 0, 12), -1], piece('L', -1, 12)], [[piece('T', 6, 1), 1], piece('T', 7, 1)]),
  },
  move: {
    solution: `function move(board, cells, step) {
  let moved = shifted(cells, step);
  for (const cell of moved) {
    if (isFree(board, cell[0], cell[1]) === false) {
      return cells;
    }
  }
  return moved;
}`,
    further: cases(
      [[CAVES, piece('O', 4, 15), -1], piece('O', 4, 15)],
      [[CAVES, piece('O', 4, 15), 1], piece('O', 5, 15)],
      [[CAVES, piece('I', 6, 3), 1], piece('I', 6, 3)],
      [[CAVES, piece('T', 1, 3), -1], piece('T', 0, 3)],
    ),
  },
  column: {
    solution: FINISHED.column,
    further: cases([[['.T.', 'TTT', '...'], 1], 'TT.'], [[['....', 'IIII', '....', '....'], 3], '.I..']),
  },
  turn: {
    solution: `function turnLeft(shape) {
  let turned = [];
  for (let x = shape.length - 1; x >= 0; x--) {
    turned.push(column(shape, x));
  }
  return turned;
}`,
    further: cases(
      [[['LL.', '.L.', '.L.']], ['...', 'LLL', 'L..']],
      [[['.T.', '.TT', '.T.']], ['.T.', 'TTT', '...']],
      [[['.I..', '.I..', '.I..', '.I..']], ['....', '....', 'IIII', '....']],
    ),
  },
  bot: {
    solution: 'export default function bot(view) {\n  return view.placements[0];\n}',
    further: rounds(),
  },
  depth: {
    solution: FINISHED.depth,
    further: cases([[{ cells: piece('L', 7, 10) }], 43], [[{ cells: piece('O', 4, 0) }], 2]),
  },
  lowest: {
    solution: FINISHED.bot.replaceAll('rate(', 'depth('),
    further: rounds(),
  },
  height: {
    solution: FINISHED.height,
    further: cases([[CAVES, 0], 4], [[CAVES, 7], 0], [[CAVES, 9], 3], [[WELL, 7], 1]),
  },
  holes: { solution: FINISHED.holes, further: cases([[CAVES], 11], [[WELL], 2], [[board('IIII......')], 0]) },
  avoid: {
    solution: 'function rate(placement) {\n  return depth(placement) - holes(placement.board);\n}',
    further: rounds(),
  },
  roughness: { solution: FINISHED.roughness, further: cases([[CAVES], 7], [[WELL], 10]) },
  weights: { solution: FINISHED.rate, further: rounds('further2') },
  ahead: { solution: FINISHED.rateAhead, further: rounds('ahead22') },
  versus: {
    solution: `function rate(placement) {
  let board = placement.board;
  let rating = depth(placement);
  rating = rating - 8 * holes(board);
  rating = rating - roughness(board);
  if (placement.lines === 1) {
    rating = rating - 20;
  }
  return rating;
}`,
    further: rounds('further5'),
  },
};

/** One for each task of `programmingCourse`. */
export function programmingSolutions(t: Translator): TeacherPart[] {
  return stepsOf(t).map((step) => {
    const { solution, further } = PARTS[step.id]!;
    return { solution: withGiven(solution, step, t), further };
  });
}
