// Texts and truth values, which lead to a full row.
import type { Translator } from '@tetris-elements/i18n';
import { codeTask, type Step } from '../step.js';

export const rowSteps = ({ msg }: Translator): Step[] => [
  {
    id: 'index',
    label: msg('A row is a text', { id: 'programming.index.label', desc: 'Title of a step' }),
    idea: msg(
      'A text stands in quotation marks. Square brackets give you one of its characters. The number in them is called the index, and counting starts at 0. Here `word[0]` is `"B"` and `word[2]` is `"t"`:',
      { id: 'programming.index.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'let word = "Bot";',
    job: msg(
      'A row of the field is a text of 10 characters, such as `"LLL....OO."`. A letter is a block, and a dot is an empty cell. The examples draw such a text as blocks. Return the character in column `x` of `row`.',
      { id: 'programming.index.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'A parameter can stand in the square brackets too. Your text is called `row`, and your index `x`.',
      { id: 'programming.index.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('x is 0 at the far left and 9 at the far right.', {
      id: 'programming.index.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function cellAt(row, x) {
  // …

}`,
    given: [],
    task: codeTask('cellAt', [
      [['LT.....OOI', 0], 'L'],
      [['LT.....OOI', 1], 'T'],
      [['LT.....OOI', 2], '.'],
      [['LT.....OOI', 9], 'I'],
    ]),
  },
  {
    id: 'boolean',
    label: msg('True or false', { id: 'programming.boolean.label', desc: 'Title of a step' }),
    idea: msg(
      'A comparison has a result too: `true` or `false`. A function can return it like a number, and so answer a question with yes or no:',
      { id: 'programming.boolean.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'function startsWithA(word) {\n  return word[0] === "A";\n}',
    job: msg('Is the cell in column `x` empty? Return `true` if there is a dot, and `false` if not.', {
      id: 'programming.boolean.job',
      desc: 'Job of a step; code in backticks stays',
    }),
    hint: msg(
      'Compare `row[x]` with `"."`. The dot needs quotation marks, because it is a text. `true` and `false` have none.',
      { id: 'programming.boolean.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Is the character in column x a dot?', {
      id: 'programming.boolean.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function isEmpty(row, x) {
  // …

}`,
    given: [],
    task: codeTask('isEmpty', [
      [['.T..OO...I', 0], true],
      [['.T..OO...I', 1], false],
      [['.T..OO...I', 8], true],
      [['.T..OO...I', 9], false],
    ]),
  },
  {
    id: 'count',
    label: msg('Count the gaps', { id: 'programming.count.label', desc: 'Title of a step' }),
    idea: msg(
      'A loop can look at each character of a text. `word.length` is their number. The last index is one less, so the loop runs from 0 while `x < word.length` (less than):',
      { id: 'programming.count.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example:
      'for (let x = 0; x < word.length; x++) {\n  if (word[x] === "e") {\n    count = count + 1;\n  }\n}',
    job: msg(
      'Count the empty cells in `row`. `isEmpty(row, x)` gives `true` or `false`, so it can be the condition of your `if`.',
      { id: 'programming.count.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Write the loop for `row`. Into it goes `if (isEmpty(row, x))`, and into the `{ }` of that `count = count + 1;`.',
      { id: 'programming.count.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Look at each cell, and count the empty ones.', {
      id: 'programming.count.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function countEmpty(row) {
  let count = 0;
  // …

  return count;
}`,
    given: ['isEmpty'],
    task: codeTask('countEmpty', [
      [['LLL..OOTTT'], 2],
      [['.IIIILLLOO'], 1],
      [['OOTTTIIII.'], 1],
      [['IIIIOOIIII'], 0],
      [['..........'], 10],
    ]),
  },
  {
    id: 'log',
    label: msg('Find the mistake', { id: 'programming.log.label', desc: 'Title of a step' }),
    idea: msg(
      'Everybody who programs makes mistakes. To find them, watch your code at work: `console.log` shows values in the output, beside each example. It does not change the result.',
      { id: 'programming.log.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example: 'console.log(n, sum);',
    job: msg(
      '`countBlocks` should count the cells that are not empty (`=== false`), but sometimes it is wrong. Print `x` and `row[x]` in the loop. Which cell is missing? Fix the mistake.',
      { id: 'programming.log.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      'Look at the first line of the output. With which `x` does the loop begin, and which index has the cell at the far left?',
      { id: 'programming.log.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Print x and row[x] here.', {
      id: 'programming.log.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function countBlocks(row) {
  let count = 0;
  for (let x = 1; x < row.length; x++) {
    // …

    if (isEmpty(row, x) === false) {
      count = count + 1;
    }
  }
  return count;
}`,
    given: ['isEmpty'],
    task: codeTask('countBlocks', [
      [['LOO.......'], 3],
      [['...TTT....'], 3],
      [['......IIII'], 4],
      [['IIIIOOIIII'], 10],
    ]),
  },
  {
    id: 'full',
    label: msg('Is the row full? (LF180)', { id: 'programming.full.label', desc: 'Title of a step' }),
    idea: msg(
      'A `return` inside a loop ends the whole function at once. That suits a search: one find is enough for an answer. That there was no find, you know only after the loop.',
      { id: 'programming.full.idea', desc: 'Text of a step; code in backticks stays' },
    ),
    example:
      'for (let x = 0; x < word.length; x++) {\n  if (word[x] === "e") {\n    return true;\n  }\n}\nreturn false;',
    job: msg(
      'Rule LF180 removes full rows. Return `false` as soon as you find an empty cell. If there is none, the row is full: return `true`.',
      { id: 'programming.full.job', desc: 'Job of a step; code in backticks stays' },
    ),
    hint: msg(
      '`return false;` stands in the `if` inside the loop. `return true;` stands after the `}` of the loop, or else you would only check the first cell.',
      { id: 'programming.full.hint', desc: 'Hint; code in backticks stays' },
    ),
    comment: msg('Search for an empty cell.', {
      id: 'programming.full.comment',
      desc: 'A comment in code; names stay',
    }),
    code: `function isFull(row) {
  // …

}`,
    given: ['isEmpty'],
    task: codeTask('isFull', [
      [['IIIIOOLLLT'], true],
      [['IIII.OOLLL'], false],
      [['.IIIILLLOO'], false],
      [['OOTTTIIII.'], false],
      [['..........'], false],
    ]),
  },
];
