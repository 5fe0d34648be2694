// Lists, which lead to the clearing of rows of LF180.
import type { Translator } from '@tetris-elements/i18n';
import { board, FOUR_FULL, NONE_FULL, ONE_FULL, TWO_APART } from '../positions.js';
import { codeTask, type Step } from '../step.js';

export const clearingSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'list',
    label: msg('The field is a list', { id: 'programming.list.label', desc: 'Title of a step' }),
    idea: msg(
      'A list, also called an array, holds several values in a fixed order. Index and `length` work as for a text. Here `ages[0]` is 16, and `ages.length` is 3:',
      { id: 'programming.list.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let ages = [16, 19, 17];',
    job: msg('The field `board` is a list of 20 rows. `board[0]` is the top row. Return the bottom row.', {
      id: 'programming.list.job',
      desc: 'Job of a step; code in backticks stays',
    }),
    hint: msg(
      'Counting starts at 0, so there is no `board[20]`. The last index is `board.length - 1`. It goes into the square brackets.',
      { id: 'programming.list.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Which index has the last row?', {
      id: 'programming.list.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function bottomRow(board) {
  // …

}`,
    given: [],
    task: codeTask('bottomRow', [
      [[board('....T.....', '...TTT....')], '...TTT....'],
      [[board('L.........', 'L.......OO', 'LL.IIII.OO')], 'LL.IIII.OO'],
      [[board()], '..........'],
    ]),
  },
  {
    id: 'for-of',
    label: msg('Count the full rows (LF180)', { id: 'programming.for-of.label', desc: 'Title of a step' }),
    idea: msg(
      'There is a shorter loop for lists. It needs no index, and gives you one value after the other. Here `age` is first 16, then 19, then 17. (`const` is like `let`, for a variable that you do not change.)',
      { id: 'programming.for-of.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'for (const age of ages) {\n  sum = sum + age;\n}',
    job: msg('To give points, the game must know how many rows are full. Count the full rows in `board`.', {
      id: 'programming.for-of.job',
      desc: 'Job of a step; code in backticks stays',
    }),
    hint: msg(
      'Begin with `for (const row of board)`. In the loop, ask with `if (isFull(row))`, and then add 1 to `count`.',
      { id: 'programming.for-of.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Look at each row, and count the full ones.', {
      id: 'programming.for-of.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function countFull(board) {
  let count = 0;
  // …

  return count;
}`,
    given: ['isFull', 'isEmpty'],
    task: codeTask('countFull', [
      [[ONE_FULL], 1],
      [[TWO_APART], 2],
      [[FOUR_FULL], 4],
      [[NONE_FULL], 0],
    ]),
  },
  {
    id: 'push',
    label: msg('Remove the full rows (LF180)', { id: 'programming.push.label', desc: 'Title of a step' }),
    idea: msg(
      '`[]` is an empty list. `push` adds a value at its end, and needs no `=` for that. So you can collect what you want to keep. This list ends up as `[16, 19]`:',
      { id: 'programming.push.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let ages = [];\nages.push(16);\nages.push(19);',
    job: msg(
      'Collect in `kept` all rows that are not full, also the empty ones: those with `isFull(row) === false`. For now, the field gets shorter by that.',
      { id: 'programming.push.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Go through the rows with `for (const row of board)`. If `isFull(row) === false`, add the row with `kept.push(row);`.',
      { id: 'programming.push.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Add each row that is not full.', {
      id: 'programming.push.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function keptRows(board) {
  let kept = [];
  // …

  return kept;
}`,
    given: ['isFull', 'isEmpty'],
    task: codeTask('keptRows', [
      [[ONE_FULL], board('OO......T.').slice(1)],
      [[TWO_APART], board('I.........', 'IOO.TTT.LL').slice(2)],
      [[NONE_FULL], NONE_FULL],
    ]),
  },
  {
    id: 'clear',
    label: msg('Clear the rows (LF180)', { id: 'programming.clear.label', desc: 'Title of a step' }),
    idea: msg(
      '`unshift` puts a value at the front of a list. All other values move back by one place. This list ends up as `[15, 16, 19]`:',
      { id: 'programming.clear.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let ages = [16, 19];\nages.unshift(15);',
    job: msg(
      'LF180 says: full rows vanish, and the rows above close the gaps. In `rows`, the full ones are gone already. `countFull(board)` says how many they were. Put that many empty rows in at the top, so that there are 20 again.',
      { id: 'programming.clear.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The top of the field is the front of the list. Repeat `rows.unshift(emptyRow);` in a loop that counts from 1 to `countFull(board)`.',
      { id: 'programming.clear.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Put in as many empty rows as there were full ones.', {
      id: 'programming.clear.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function clearRows(board) {
  const emptyRow = "..........";
  let rows = keptRows(board);
  // …

  return rows;
}`,
    given: ['keptRows', 'countFull', 'isFull', 'isEmpty'],
    task: codeTask('clearRows', [
      [[ONE_FULL], board('OO......T.')],
      [[TWO_APART], board('I.........', 'IOO.TTT.LL')],
      [[FOUR_FULL], board('.T........')],
      [[NONE_FULL], NONE_FULL],
    ]),
  },
];
