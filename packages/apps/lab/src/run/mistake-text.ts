import { str, type Translator } from '@tetris-elements/i18n';
import type { Mistake } from './types.js';

/** Names a mistake that shows in the text of the code, and says what to write. */
export function mistakeText(mistake: Mistake, { msg }: Translator): string {
  switch (mistake.kind) {
    case 'assignment-in-condition':
      return msg('A single = gives a variable a new value. To compare, write ===.', {
        id: 'lab.problem.assignment-in-condition',
        desc: 'For a beginner; leave code as it is',
      });
    case 'reversed-operator':
      return msg('In a comparison the = comes last. Write <= or >=.', {
        id: 'lab.problem.reversed-operator',
        desc: 'For a beginner; leave code as it is',
      });
    case 'empty-body':
      return msg(
        'The semicolon after the round bracket ends this if or for, so the lines after it do not belong to it. Remove the semicolon.',
        { id: 'lab.problem.empty-body', desc: 'For a beginner; leave code as it is' },
      );
    case 'for-in':
      return msg('With in, a loop gets the indexes and not the items. Write of in place of in.', {
        id: 'lab.problem.for-in',
        desc: 'For a beginner; leave code as it is',
      });
    case 'no-effect':
      return msg(
        'This line changes nothing, because its result is not used. Store it with = or give it back with return. To call a function, use ( ).',
        { id: 'lab.problem.no-effect', desc: 'For a beginner; leave code as it is' },
      );
    case 'chained-comparison':
      return msg(
        'JavaScript compares only two values at a time. Join two comparisons with &&, as in 1 < a && a < 5.',
        { id: 'lab.problem.chained-comparison', desc: 'For a beginner; leave code as it is' },
      );
    case 'decimal-comma':
      return msg('JavaScript writes a decimal number with a point, as in 2.5, and not with a comma.', {
        id: 'lab.problem.decimal-comma',
        desc: 'For a beginner; leave code as it is',
      });
    case 'for-semicolons':
      return msg('The three parts of a for loop are split by semicolons: for (let i = 0; i < 5; i++)', {
        id: 'lab.problem.for-semicolons',
        desc: 'For a beginner; leave code as it is',
      });
    case 'condition-brackets':
      return msg('What follows if, for or while must stand in round brackets, as in if (a === 1).', {
        id: 'lab.problem.condition-brackets',
        desc: 'For a beginner; leave code as it is',
      });
    case 'not-called':
      return msg(
        str`“${mistake.name}” is a function, and it is not called here. Write round brackets with its arguments after the name.`,
        { id: 'lab.problem.not-called', desc: 'For a beginner; leave code as it is' },
      );
    case 'too-few-arguments':
      return msg(
        str`This call has too few arguments. The function needs one for each parameter: ${mistake.name}`,
        { id: 'lab.problem.too-few-arguments', desc: 'For a beginner; leave code as it is' },
      );
  }
}
