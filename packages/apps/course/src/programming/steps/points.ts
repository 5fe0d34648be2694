// The first steps: functions, conditions, variables and a loop, which lead to the points of LF210.
import type { Translator } from '@tetris-elements/i18n';
import { codeTask, type Step } from '../step.js';

export const pointSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'return',
    label: msg('Your first function', { id: 'programming.return.label', desc: 'Title of a step' }),
    idea: msg(
      'A client has ordered a Tetris game, and you program its rules. You do that with functions. A function has a name, and its instructions stand between `{` and `}`. With `return` it gives back a result:',
      { id: 'programming.return.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'function daysInWeek() {\n  return 7;\n}',
    job: msg(
      'The field has 10 columns. Make the function `columns` return this number, and then press “Run”. You cannot break anything.',
      { id: 'programming.return.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Into the empty line above the `}`, write `return` in small letters, a space, the number and a semicolon.',
      { id: 'programming.return.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg(
      'Lines with two slashes are notes for you. The computer skips them. Write your instruction in the empty line.',
      { id: 'programming.return.comment', desc: 'A comment in code; names stay' },
    ),
    code: `function columns() {
  // …

}`,
    given: [],
    task: codeTask('columns', [[[], 10]]),
  },
  {
    id: 'parameter',
    label: msg('Points for a row (LF210)', { id: 'programming.parameter.label', desc: 'Title of a step' }),
    idea: msg(
      'A function can be given a value. The name in the round brackets stands for that value, and is called a parameter. You calculate with `+`, `-` and `*` (times). Here `double(4)` gives 8:',
      { id: 'programming.parameter.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'function double(n) {\n  return n * 2;\n}',
    job: msg(
      'The client’s rules have numbers. Rule LF210 says: if several rows vanish at once, the first gives 10 points, the second 20, and so on. Return the points for row number `n`.',
      { id: 'programming.parameter.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      '1 becomes 10, and 2 becomes 20. By what do you multiply `n`? Write that calculation after `return`.',
      { id: 'programming.parameter.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Calculate with n, and return the result.', {
      id: 'programming.parameter.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function rowPoints(n) {
  // …

}`,
    given: [],
    task: codeTask('rowPoints', [
      [[1], 10],
      [[2], 20],
      [[4], 40],
    ]),
  },
  {
    id: 'if',
    label: msg('Decide with if (LF210)', { id: 'programming.if.label', desc: 'Title of a step' }),
    idea: msg(
      '`if` runs the instructions in its `{ }` only if its condition is true. `===`, with three equals signs, asks: are the two the same? A `return` ends the function at once.',
      { id: 'programming.if.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'if (month === 2) {\n  return 28;\n}',
    job: msg(
      'In all, 1 row gives 10 points, 2 rows give 30, 3 rows 60 and 4 rows 100. Without a row there are 0 points. Add the missing cases.',
      { id: 'programming.if.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'You need three more `if` like the first, each with its own `{` and `}`. They stand above `return 0;`, because nothing runs after that. Count your equals signs: a single `=` does not compare.',
      { id: 'programming.if.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Add 2, 3 and 4 rows here.', {
      id: 'programming.if.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function points(rows) {
  if (rows === 1) {
    return 10;
  }
  // …

  return 0;
}`,
    given: [],
    task: codeTask('points', [
      [[1], 10],
      [[2], 30],
      [[3], 60],
      [[4], 100],
      [[0], 0],
    ]),
  },
  {
    id: 'call',
    label: msg('Call a function', { id: 'programming.call.label', desc: 'Title of a step' }),
    idea: msg(
      'You can use a finished function again and again. To call it, write its name and a value in round brackets. Then you calculate with its result as with any number. This gives 9:',
      { id: 'programming.call.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'return double(4) + 1;',
    job: msg(
      '`newScore` gets two values: the points so far in `score`, and the number of cleared rows in `rows`. Return the new score. Call `points` for that.',
      { id: 'programming.call.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg('`points(rows)` gives the points for the rows. Add them to `score`.', {
      id: 'programming.call.hint',
      desc: 'Hint; code in backticks stays',
    }),
    comment: msg('The old score plus the points for the rows.', {
      id: 'programming.call.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function newScore(score, rows) {
  // …

}`,
    given: ['points'],
    task: codeTask('newScore', [
      [[0, 1], 10],
      [[50, 2], 80],
      [[200, 4], 300],
      [[70, 0], 70],
    ]),
  },
  {
    id: 'variable',
    label: msg('Remember with variables', { id: 'programming.variable.label', desc: 'Title of a step' }),
    idea: msg(
      'A variable remembers a value. You create it once with `let`. A single `=` gives it a new value: the right side is calculated first, and then stored. Here `money` ends up as 8:',
      { id: 'programming.variable.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let money = 5;\nmoney = money + 3;',
    job: msg(
      'A round starts at 0 points (LF210). Three moves clear `first`, `second` and `third` rows. Add the points of each move to `score`, one after the other.',
      { id: 'programming.variable.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'The first move is `score = score + points(first);`. Write two more lines like it, without `let`.',
      { id: 'programming.variable.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Increase score three times.', {
      id: 'programming.variable.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function total(first, second, third) {
  let score = 0;
  // …

  return score;
}`,
    given: ['points'],
    task: codeTask('total', [
      [[1, 0, 0], 10],
      [[1, 2, 0], 40],
      [[4, 1, 3], 170],
      [[0, 0, 0], 0],
    ]),
  },
  {
    id: 'loop',
    label: msg('Repeat with for (LF210)', { id: 'programming.loop.label', desc: 'Title of a step' }),
    idea: msg(
      'A `for` loop repeats the instructions in its `{ }`. Its head has three parts, with semicolons between them: begin with `n = 1`; go on while `n <= 3` (at most 3); add 1 to `n` after each pass (`n++`). So this one adds 1, 2 and 3:',
      { id: 'programming.loop.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'for (let n = 1; n <= 3; n++) {\n  sum = sum + n;\n}',
    job: msg(
      'Write `points` again, without `if`, so that it works for any number of rows. Add up `rowPoints(n)` for each row from 1 to `rows`.',
      { id: 'programming.loop.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Take the loop from the example, and change two things. It runs up to `rows` and not to 3, and it adds `rowPoints(n)` and not `n`.',
      { id: 'programming.loop.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Your loop goes here.', {
      id: 'programming.loop.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function points(rows) {
  let sum = 0;
  // …

  return sum;
}`,
    given: ['rowPoints'],
    task: codeTask('points', [
      [[1], 10],
      [[2], 30],
      [[4], 100],
      [[6], 210],
      [[0], 0],
    ]),
  },
];
