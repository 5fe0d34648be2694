// A bot that puts each piece low and avoids holes.
import type { Translator } from '@tetris-elements/i18n';
import { board, piece, TOWER, TWO_HOLES } from '../positions.js';
import { botTask, codeTask, type Step } from '../step.js';

export const firstBotSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'bot',
    label: msg('Your first bot', { id: 'programming.bot.label', desc: 'Title of a step' }),
    idea: msg(
      'An object holds several values, each under a name. You get one by writing a dot and its name. Here `pupil.age` is 17, and `pupil.marks[0]` is 2:',
      { id: 'programming.bot.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let pupil = { age: 17, marks: [2, 1, 3] };',
    job: msg(
      'Now your code plays! For each piece, the game calls `bot` with the object `view`. In it, `placements` is the list of all places where the piece can land. Return the first of these placements.',
      { id: 'programming.bot.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg('The list is `view.placements`. Its first entry has the index 0.', {
      id: 'programming.bot.hint',
      desc: 'Hint; code in backticks stays',
    }),
    comment: msg('Leave "export default" as it is: the game finds your bot by it. Return a placement here.', {
      id: 'programming.bot.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `export default function bot(view) {
  // …

}`,
    given: [],
    task: botTask({ pieceLimit: '6', seed: 'first' }),
  },
  {
    id: 'depth',
    label: msg('How low is a placement?', { id: 'programming.depth.label', desc: 'Title of a step' }),
    idea: msg(
      'Your bot builds a tower, because it cannot tell good from bad. For that it needs a number for each placement. A placement is an object, and `placement.cells` are the four cells `[x, y]` where the piece lands:',
      { id: 'programming.depth.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: '[[0, 18], [1, 18], [0, 19], [1, 19]]',
    job: msg(
      'Low is good, and the lower a cell is, the larger is its `y`. Return the sum of the four `y`. In the example that is 18 + 18 + 19 + 19 = 74.',
      { id: 'programming.depth.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Go through the cells with `for (const cell of placement.cells)`. The `y` of a cell is `cell[1]`.',
      { id: 'programming.depth.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Add the y of each cell.', {
      id: 'programming.depth.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function depth(placement) {
  let sum = 0;
  // …

  return sum;
}`,
    given: [],
    task: codeTask('depth', [
      [[{ cells: piece('O', 0, 18) }], 74],
      [[{ cells: piece('I', 3, 18) }], 76],
      [[{ cells: piece('T', 5, 2) }], 11],
    ]),
  },
  {
    id: 'lowest',
    label: msg('Find the lowest placement', { id: 'programming.lowest.label', desc: 'Title of a step' }),
    idea: msg(
      'This is how you find the best entry of a list: remember the first. Then look at each, and if one is better than the one you remember, remember that instead. `>` means “greater than”:',
      { id: 'programming.lowest.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example:
      'let oldest = ages[0];\nfor (const age of ages) {\n  if (age > oldest) {\n    oldest = age;\n  }\n}',
    job: msg('Let your bot choose the placement with the greatest `depth`. Then it clears its first rows.', {
      id: 'programming.lowest.job',
      desc: 'Job of a step; code in backticks stays',
    }),
    hint: msg(
      'Use `for (const placement of view.placements)`. Compare the numbers, `depth(placement) > depth(best)`, but remember the placement itself: `best = placement;`.',
      { id: 'programming.lowest.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Look at each placement. If it is lower than best, it becomes the new best.', {
      id: 'programming.lowest.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `export default function bot(view) {
  let best = view.placements[0];
  // …

  return best;
}`,
    given: ['depth'],
    task: botTask({ goalLines: '5', pieceLimit: '50', rounds: '3', seed: 'lowest12' }),
  },
  {
    id: 'height',
    label: msg('How high is a column?', { id: 'programming.height.label', desc: 'Title of a step' }),
    idea: msg(
      'To get better, your bot must measure the field. Sometimes you do not search for whether something is there, but for where. Then you work with the index of the first find:',
      { id: 'programming.height.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'for (let i = 0; i < word.length; i++) {\n  if (word[i] === "e") {\n    return i;\n  }\n}',
    job: msg(
      'Search column `x` from the top for its first block: look at `board[y]` for each `y` from 0 to 19. If that is in row `y`, the height of the column is `20 - y`. An empty column has the height 0.',
      { id: 'programming.height.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The loop is `for (let y = 0; y < 20; y++)`. If `isEmpty(board[y], x) === false`, you have found the block, and return the height.',
      { id: 'programming.height.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Search from the top for the first block.', {
      id: 'programming.height.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function height(board, x) {
  // …

  return 0;
}`,
    given: ['isEmpty'],
    task: codeTask('height', [
      [[TOWER, 7], 3],
      [[TOWER, 8], 1],
      [[TOWER, 0], 0],
      [[TWO_HOLES, 3], 2],
    ]),
  },
  {
    id: 'holes',
    label: msg('Count the holes', { id: 'programming.holes.label', desc: 'Title of a step' }),
    idea: msg(
      'A loop can stand inside a loop. The inner one runs completely for each pass of the outer one. This prints 0 0, 0 1, 0 2, and then 1 0, 1 1, 1 2:',
      { id: 'programming.holes.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'for (let a = 0; a < 2; a++) {\n  for (let b = 0; b < 3; b++) {\n    console.log(a, b);\n  }\n}',
    job: msg(
      'A hole is an empty cell with a block somewhere above it. Count the holes: in each column, go from the highest block, in row `top`, down to the floor.',
      { id: 'programming.holes.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The inner loop is `for (let y = top; y < 20; y++)`. In it, add 1 to `count` if `isEmpty(board[y], x)`.',
      { id: 'programming.holes.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Count the empty cells of this column, from row top to row 19.', {
      id: 'programming.holes.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function holes(board) {
  let count = 0;
  for (let x = 0; x < 10; x++) {
    let top = 20 - height(board, x);
    // …

  }
  return count;
}`,
    given: ['height', 'isEmpty'],
    task: codeTask('holes', [
      [[TWO_HOLES], 2],
      [[TOWER], 0],
      [[board('LL......OO', '.L......OO', '.L.....TTT', 'IIII....T.')], 4],
      [[board()], 0],
    ]),
  },
  {
    id: 'avoid',
    label: msg('Avoid holes', { id: 'programming.avoid.label', desc: 'Title of a step' }),
    idea: msg(
      'A rating can combine several things: what is good is added, and what is bad is taken away. The placement with the highest rating wins.',
      { id: 'programming.avoid.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'return hoursOfSun(day) - hoursOfRain(day);',
    job: msg(
      'Your bot now chooses by `rate`. Run it, and watch holes spoil its rows. Then take the holes away from the rating. `holes` needs the field as it would be after the move: that is `placement.board`.',
      { id: 'programming.avoid.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg('Change only the line with `return`: take `holes(placement.board)` away from the depth.', {
      id: 'programming.avoid.hint',
      desc: 'Hint; code in backticks stays',
    }),
    comment: msg('Take away the holes that the move leaves.', {
      id: 'programming.avoid.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function rate(placement) {
  // …
  return depth(placement);
}`,
    given: ['bot', 'depth', 'holes', 'height', 'isEmpty'],
    task: botTask({ goalLines: '40', pieceLimit: '140', rounds: '3', seed: 'avoid1' }),
  },
];
