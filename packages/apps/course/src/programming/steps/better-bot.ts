// A bot that weighs, looks ahead and wins a match.
import type { Translator } from '@tetris-elements/i18n';
import { board, TOWER } from '../positions.js';
import { botTask, codeTask, type Step } from '../step.js';

export const betterBotSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'roughness',
    label: msg('How rough is the stack?', { id: 'programming.roughness.label', desc: 'Title of a step' }),
    idea: msg(
      'JavaScript comes with many finished functions. `Math.abs` takes away a minus sign. So you get the distance between two numbers, whichever is larger. Both lines give 3:',
      { id: 'programming.roughness.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'Math.abs(5 - 2)\nMath.abs(2 - 5)',
    job: msg(
      'Pieces fit better on a flat stack. Compare the height of each column with that of its right neighbour, and add up the distances.',
      { id: 'programming.roughness.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'One distance is `Math.abs(height(board, x) - height(board, x + 1))`. Column 9 has no right neighbour, so `x` runs only from 0 to 8.',
      { id: 'programming.roughness.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Ten columns have nine pairs of neighbours.', {
      id: 'programming.roughness.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function roughness(board) {
  let sum = 0;
  // …

  return sum;
}`,
    given: ['height', 'isEmpty'],
    task: codeTask('roughness', [
      [[board('OO........', 'OO........')], 2],
      [[board('........OO', '........OO')], 2],
      [[TOWER], 6],
      [[board()], 0],
    ]),
  },
  {
    id: 'weights',
    label: msg('What matters most?', { id: 'programming.weights.label', desc: 'Title of a step' }),
    idea: msg(
      'Not everything matters equally. So you multiply each part of a rating by a number, its weight. You find good weights by trying: change one, run, and watch. Here rain counts three times as much as sun:',
      { id: 'programming.weights.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'return 1 * sun - 3 * rain;',
    job: msg(
      'This time there are seven different pieces. Your bot also looks at the roughness, but all its weights are 1. Find better ones.',
      { id: 'programming.weights.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The bot covers gaps, only to make the stack flat. But a hole is much worse than a step. Try a weight between 5 and 10 for the holes.',
      { id: 'programming.weights.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('The three ones are the weights. A decimal has a point: 0.5', {
      id: 'programming.weights.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function rate(placement) {
  let board = placement.board;
  // …
  let rating = 1 * depth(placement);
  rating = rating - 1 * holes(board);
  rating = rating - 1 * roughness(board);
  return rating;
}`,
    given: ['bot', 'depth', 'holes', 'roughness', 'height', 'isEmpty'],
    task: botTask({ bag: 'IOTSZJL', goalLines: '60', pieceLimit: '200', rounds: '3', seed: 'weights4' }),
  },
  {
    id: 'ahead',
    label: msg('Look ahead', { id: 'programming.ahead.label', desc: 'Title of a step' }),
    idea: msg(
      'A move is really good only if the next piece finds a good place afterwards. The preview shows that piece. So your bot can try out each second move for each first move, and add up both ratings:',
      { id: 'programming.ahead.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'rate(first) + rate(second)',
    job: msg(
      'Now many awkward S and Z come. `options` lists all second moves after the move `first`. Return the highest rating of the two moves together.',
      { id: 'programming.ahead.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Use `for (const second of options)`. If `rate(second) > best`, set `best = rate(second);`. At the end, return `rate(first) + best`.',
      { id: 'programming.ahead.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg(
      '-Infinity is less than any number. Remember the highest rating of a second move in best, and add it at the end.',
      { id: 'programming.ahead.comment', desc: 'A comment in code; names stay' },
    ),
    code: `function rateAhead(first, nextPiece) {
  let options = placementsOn(first.board, nextPiece);
  let best = -Infinity;
  // …

  return rate(first);
}`,
    given: ['botAhead', 'rate', 'depth', 'holes', 'roughness', 'height', 'isEmpty', 'placementsOn'],
    task: botTask({ bag: 'ITSZJLSZSZSZ', goalLines: '60', pieceLimit: '190', rounds: '2', seed: 'ahead50' }),
  },
  {
    id: 'versus',
    label: msg('Beat the computer', { id: 'programming.versus.label', desc: 'Title of a step' }),
    idea: msg(
      'A new goal needs a new rating. In a match, you push rows into the other field by clearing several at once. A single row sends nothing. With `if`, a rating can punish one special case:',
      { id: 'programming.versus.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'if (wind > 8) {\n  rating = rating - 5;\n}',
    job: msg(
      'Your bot lasts long, but it hardly attacks. `placement.lines` is the number of rows that a move clears. Teach it not to clear single rows, and win!',
      { id: 'programming.versus.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'If `placement.lines === 1`, take a lot away from `rating`, for example 20. Then your bot waits until it can clear several rows.',
      { id: 'programming.versus.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Punish a move that clears exactly one row.', {
      id: 'programming.versus.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function rate(placement) {
  let board = placement.board;
  let rating = depth(placement);
  rating = rating - 8 * holes(board);
  rating = rating - roughness(board);
  // …

  return rating;
}`,
    given: ['botAhead', 'rateAhead', 'depth', 'holes', 'roughness', 'height', 'isEmpty', 'placementsOn'],
    task: botTask({ mode: 'versus', opponent: '5', pieceLimit: '250', rounds: '2', seed: 'versus5' }),
  },
];
