// Walls and blocks of LF120, and the turning of LF150.
import type { Translator } from '@tetris-elements/i18n';
import { piece, TOWER } from '../positions.js';
import { codeTask, type Step } from '../step.js';

export const movingSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'and',
    label: msg('Between the walls (LF120)', { id: 'programming.and.label', desc: 'Title of a step' }),
    idea: msg(
      '`&&` means “and”. The result is `true` only if both sides are true. Each side is a whole comparison of its own. `>=` means “at least”, and `<=` “at most”:',
      { id: 'programming.and.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'return age >= 13 && age <= 19;',
    job: msg(
      'Rule LF120 says that no piece goes through a wall. The field has the columns 0 to 9. Return whether column `x` is inside the field.',
      { id: 'programming.and.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      '`x` must be at least 0, and `x` must be at most 9. The short form from maths, `0 <= x <= 9`, does not work in JavaScript.',
      { id: 'programming.and.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Check the left wall and the right wall.', {
      id: 'programming.and.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function isInside(x) {
  // …

}`,
    given: [],
    task: codeTask('isInside', [
      [[4], true],
      [[0], true],
      [[-1], false],
      [[9], true],
      [[10], false],
    ]),
  },
  {
    id: 'grid',
    label: msg('Is the cell free? (LF120)', { id: 'programming.grid.label', desc: 'Title of a step' }),
    idea: msg(
      'Two numbers name a cell: `x` is its column, counted from the left, and `y` is its row, counted from the top. You take the row first, and then the character in it. This is the cell at the bottom left:',
      { id: 'programming.grid.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'board[19][0]',
    job: msg(
      'Blocks stop a piece as walls do. Return whether the cell at `x` and `y` is free: it is between the walls, and it is empty.',
      { id: 'programming.grid.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The cell is `board[y][x]`, with `y` first. Compare it with `"."`, and join that to `isInside(x)` with `&&`.',
      { id: 'programming.grid.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('y is 0 at the top and 19 at the bottom.', {
      id: 'programming.grid.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function isFree(board, x, y) {
  // …

}`,
    given: ['isInside'],
    task: codeTask('isFree', [
      [[TOWER, 0, 19], true],
      [[TOWER, 7, 19], false],
      [[TOWER, 7, 16], true],
      [[TOWER, 8, 18], true],
      [[TOWER, 10, 19], false],
    ]),
  },
  {
    id: 'cells',
    label: msg('Shift a piece', { id: 'programming.cells.label', desc: 'Title of a step' }),
    idea: msg(
      'A list can hold lists. A piece is a list of four cells, and each cell is a small list `[x, y]`. So `cell[0]` is its column and `cell[1]` its row. This makes a new cell, one row lower:',
      { id: 'programming.cells.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let below = [cell[0], cell[1] + 1];',
    job: msg(
      'Return the piece `cells`, shifted sideways by `step`: 1 is to the right, -1 to the left. Make a new cell for each cell. Walls do not matter yet.',
      { id: 'programming.cells.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Use `for (const cell of cells)`. The new cell is `[cell[0] + step, cell[1]]`. Add it to `moved` with `push`.',
      { id: 'programming.cells.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Add a new cell for each cell.', {
      id: 'programming.cells.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function shifted(cells, step) {
  let moved = [];
  // …

  return moved;
}`,
    given: [],
    task: codeTask('shifted', [
      [[piece('O', 4, 0), 1], piece('O', 5, 0)],
      [[piece('T', 3, 5), -1], piece('T', 2, 5)],
      [[piece('I', 6, 9), 1], piece('I', 7, 9)],
    ]),
  },
  {
    id: 'move',
    label: msg('Move or stay (LF120)', { id: 'programming.move.label', desc: 'Title of a step' }),
    idea: msg(
      'Games often try a move out first. They work out where the piece would be, and check that place. The old place is still there, so they can go back to it:',
      { id: 'programming.move.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let rest = money - price;\nif (rest < 0) {\n  return money;\n}\nreturn rest;',
    job: msg(
      'LF120 and LF130 say: at a wall or a block, a move is ignored. Check each cell of `moved` with `isFree(board, x, y)`. If one is not free, return the old `cells`.',
      { id: 'programming.move.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Search as in `isFull`, with `for (const cell of moved)`. If `isFree(board, cell[0], cell[1]) === false`, return `cells` at once.',
      { id: 'programming.move.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('The x of a cell is cell[0], and its y is cell[1].', {
      id: 'programming.move.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function move(board, cells, step) {
  let moved = shifted(cells, step);
  // …

  return moved;
}`,
    given: ['shifted', 'isFree', 'isInside'],
    task: codeTask('move', [
      [[TOWER, piece('T', 2, 17), 1], piece('T', 3, 17)],
      [[TOWER, piece('T', 4, 17), 1], piece('T', 4, 17)],
      [[TOWER, piece('O', 8, 15), 1], piece('O', 8, 15)],
      [[TOWER, piece('L', 0, 17), -1], piece('L', 0, 17)],
      [[TOWER, piece('O', 8, 15), -1], piece('O', 7, 15)],
    ]),
  },
  {
    id: 'column',
    label: msg('Read a column', { id: 'programming.column.label', desc: 'Title of a step' }),
    idea: msg(
      '`+` also joins texts. `""` is an empty text. So you can build a text character by character. Here `word` ends up as `"OK"`:',
      { id: 'programming.column.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let word = "";\nword = word + "O";\nword = word + "K";',
    job: msg(
      'To turn a piece, we draw it in a small square of rows: `shape`. Return column `x` of it as a text, read from top to bottom.',
      { id: 'programming.column.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg('Go through the rows with `for (const row of shape)`, and add `row[x]` to `text` each time.', {
      id: 'programming.column.hint',
      desc: 'Hint; code in backticks stays',
    }),
    comment: msg('Add one character from each row.', {
      id: 'programming.column.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function column(shape, x) {
  let text = "";
  // …

  return text;
}`,
    given: [],
    task: codeTask('column', [
      [[['..L', 'LLL', '...'], 2], 'LL.'],
      [[['..L', 'LLL', '...'], 0], '.L.'],
      [[['..I.', '..I.', '..I.', '..I.'], 2], 'IIII'],
    ]),
  },
  {
    id: 'turn',
    label: msg('Turn to the left (LF150)', { id: 'programming.turn.label', desc: 'Title of a step' }),
    idea: msg(
      'A loop can also count backwards. It begins with the largest number, and `n--` takes away 1 after each pass. This one prints 3, 2, 1 and 0:',
      { id: 'programming.turn.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'for (let n = 3; n >= 0; n--) {\n  console.log(n);\n}',
    job: msg(
      'LF150 turns a piece 90° to the left. Try it with a sheet of paper: the right column becomes the top row. So collect the columns of `shape` from right to left.',
      { id: 'programming.turn.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The squares differ in size. Let `x` count from `shape.length - 1` down to 0, and add `column(shape, x)` to `turned` with `push`.',
      { id: 'programming.turn.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Add each column, the right one first.', {
      id: 'programming.turn.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function turnLeft(shape) {
  let turned = [];
  // …

  return turned;
}`,
    given: ['column'],
    task: codeTask('turnLeft', [
      [[['..L', 'LLL', '...']], ['LL.', '.L.', '.L.']],
      [[['.T.', 'TT.', '.T.']], ['...', 'TTT', '.T.']],
      [[['..I.', '..I.', '..I.', '..I.']], ['....', 'IIII', '....', '....']],
      [[['OO', 'OO']], ['OO', 'OO']],
    ]),
  },
];
