import { str, type Translator } from '@tetris-elements/i18n';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';
import { mistakeText } from './mistake-text.js';
import type { Problem } from './types.js';

const botWith = (names: string): string => `function bot({ ${names} })`;
const importOf = (name: string): string => `import { ${name} } from 'tetris-elements/bots';`;

/** Says what went wrong and what to try, for someone who has never programmed. The line and the detail are not in it. */
export function problemText(problem: Problem, t: Translator): string {
  const text = causeText(problem, t);
  if (!problem.callers?.length) return text;
  const lines = problem.callers.join(', ');
  const callers = t.msg(str`The mistake may also be where the function was called: line ${lines}.`, {
    id: 'lab.problem.callers',
    desc: 'After an error; {0} is one or more numbers, such as 12, 3',
  });
  return `${text} ${callers}`;
}

function causeText(problem: Problem, t: Translator): string {
  const { msg } = t;
  switch (problem.kind) {
    case 'code-too-long':
      return msg(str`The code is too long. It may have up to ${problem.limit} characters.`, {
        id: 'lab.problem.code-too-long',
        desc: 'For a beginner; leave code as it is',
      });
    case 'too-many-examples':
      return msg(str`The task has too many examples. It may have up to ${problem.limit}.`, {
        id: 'lab.problem.too-many-examples',
        desc: 'For a beginner; leave code as it is',
      });
    case 'example-too-large':
      return msg(
        str`An example expects a value that cannot be compared. It must be JSON, with up to ${problem.limit} items and characters.`,
        { id: 'lab.problem.example-too-large', desc: 'For a beginner; leave code as it is' },
      );
    case 'forbidden':
      return msg(
        'Code cannot run on this page, because its Content Security Policy forbids the sandbox. This is not your mistake. Tell the person who runs the page.',
        { id: 'lab.problem.forbidden', desc: 'For a beginner; leave code as it is' },
      );
    case 'no-start':
      return msg('The browser could not start your code. Try again.', {
        id: 'lab.problem.no-start',
        desc: 'For a beginner; leave code as it is',
      });
    case 'timeout':
      return msg(
        str`Your code was still running after ${problem.milliseconds / 1000} s, so it was stopped. Does a loop never end?`,
        { id: 'lab.problem.timeout', desc: 'For a beginner; leave code as it is' },
      );
    case 'syntax':
      return msg(
        'JavaScript does not understand this line. Is a character missing here or just before, or is there one too many?',
        { id: 'lab.problem.syntax', desc: 'For a beginner; leave code as it is' },
      );
    case 'unclosed':
      return msg(
        str`A bracket is opened in this line and never closed. A “${problem.character}” is missing.`,
        { id: 'lab.problem.unclosed', desc: 'For a beginner; leave code as it is' },
      );
    case 'unopened':
      return msg(
        str`This “${problem.character}” closes a bracket that was never opened. Is it one too many, or is the opening bracket missing?`,
        { id: 'lab.problem.unopened', desc: 'For a beginner; leave code as it is' },
      );
    case 'unclosed-text':
      return msg(
        str`A quotation mark is missing. A text needs a ${problem.character} at its start and at its end.`,
        { id: 'lab.problem.unclosed-text', desc: 'For a beginner; leave code as it is' },
      );
    case 'wrong-quote':
      return msg(
        str`JavaScript does not know the character ${problem.character}. Put a text between straight quotation marks: "text"`,
        { id: 'lab.problem.wrong-quote', desc: 'For a beginner; leave code as it is' },
      );
    case 'declared-twice':
      return msg(
        str`The name “${problem.name}” exists already. Choose another name. To change a variable, leave out let or const.`,
        { id: 'lab.problem.declared-twice', desc: 'For a beginner; leave code as it is' },
      );
    case 'module-syntax':
      return msg('This task needs neither export nor import. Begin your function with the word function.', {
        id: 'lab.problem.module-syntax',
        desc: 'For a beginner; leave code as it is',
      });
    case 'no-export':
      return msg('No bot was found. Its function must begin like this: export default function bot(view)', {
        id: 'lab.problem.no-export',
        desc: 'For a beginner; leave code as it is',
      });
    case 'no-function':
      return problem.suggestion
        ? msg(
            str`The function must be called “${problem.name}”, but yours is called “${problem.suggestion}”.`,
            { id: 'lab.problem.misnamed-function', desc: 'For a beginner; leave code as it is' },
          )
        : msg(
            str`There is no function called “${problem.name}”. The examples call it by exactly this name.`,
            { id: 'lab.problem.no-function', desc: 'For a beginner; leave code as it is' },
          );
    case 'unknown-name':
      return problem.suggestion
        ? msg(str`JavaScript does not know “${problem.name}”. Did you mean “${problem.suggestion}”?`, {
            id: 'lab.problem.misspelt-name',
            desc: 'For a beginner; leave code as it is',
          })
        : msg(
            str`JavaScript does not know “${problem.name}”. Check the spelling. A new variable needs let, and a text needs quotation marks.`,
            { id: 'lab.problem.unknown-name', desc: 'For a beginner; leave code as it is' },
          );
    case 'undeclared':
      return msg(
        str`The variable “${problem.name}” does not exist yet. Write let in front of it where you first use it.`,
        { id: 'lab.problem.undeclared', desc: 'For a beginner; leave code as it is' },
      );
    case 'out-of-scope':
      return msg(
        str`“${problem.name}” is not known here. A variable exists only inside the function, loop or braces where it was created.`,
        { id: 'lab.problem.out-of-scope', desc: 'For a beginner; leave code as it is' },
      );
    case 'used-too-early':
      return msg(
        'This line uses a variable before it is created. Move the line with its let or const further up.',
        { id: 'lab.problem.used-too-early', desc: 'For a beginner; leave code as it is' },
      );
    case 'not-a-parameter':
      return msg(str`To use “${problem.name}”, write it between the braces after function bot.`, {
        id: 'lab.problem.not-a-parameter',
        desc: 'For a beginner; leave code as it is',
      });
    case 'no-braces':
      return msg(
        str`A bot gets one object with everything in it. Put braces around the names: ${botWith(problem.name)}`,
        { id: 'lab.problem.no-braces', desc: 'For a beginner; code follows' },
      );
    case 'not-imported':
      return msg(str`To use “${problem.name}”, write this at the top: ${importOf(problem.name)}`, {
        id: 'lab.problem.not-imported',
        desc: 'For a beginner; leave code as it is',
      });
    case 'unknown-property':
      return problem.suggestion
        ? msg(str`There is no property “${problem.name}” here. Did you mean “${problem.suggestion}”?`, {
            id: 'lab.problem.misspelt-property',
            desc: 'For a beginner; leave code as it is',
          })
        : msg(
            str`There is no property “${problem.name}” here, so you get undefined. Print the object with console.log to see what it has.`,
            { id: 'lab.problem.unknown-property', desc: 'For a beginner; leave code as it is' },
          );
    case 'not-a-function':
      return msg(str`“${problem.name}” is not a function, so it cannot be called with ( ).`, {
        id: 'lab.problem.not-a-function',
        desc: 'For a beginner; leave code as it is',
      });
    case 'no-value':
      return problem.name
        ? msg(
            str`“${problem.name}” has no value here. Was it never given one, or do you read past the end of a list? Its last index is length - 1.`,
            { id: 'lab.problem.no-value-named', desc: 'For a beginner; leave code as it is' },
          )
        : msg(
            'Something in this line has no value. Was it never given one, or do you read past the end of a list? Its last index is length - 1.',
            { id: 'lab.problem.no-value', desc: 'For a beginner; leave code as it is' },
          );
    case 'constant':
      return msg(
        str`“${problem.name}” was created with const, so it cannot change. Create it with let. Or did you want to compare, with ===?`,
        { id: 'lab.problem.constant', desc: 'For a beginner; leave code as it is' },
      );
    case 'kept-variable':
      return msg(
        str`“${problem.name}” is created outside the function, so it still has its value from the example before. Create it inside the function.`,
        { id: 'lab.problem.kept-variable', desc: 'For a beginner; leave code as it is' },
      );
    case 'string-character':
      return msg(
        'A single character of a text cannot be changed. Build a new text with +. Or did you want to compare, with ===?',
        { id: 'lab.problem.string-character', desc: 'For a beginner; leave code as it is' },
      );
    case 'recursion':
      return msg(
        'A function calls itself again and again without end. It needs a case in which it returns without calling itself.',
        { id: 'lab.problem.recursion', desc: 'For a beginner; leave code as it is' },
      );
    case 'no-return':
      return msg(
        str`“${problem.name}” returns nothing. Write return in front of the result, in the same line.`,
        { id: 'lab.problem.no-return', desc: 'For a beginner; leave code as it is' },
      );
    case 'printed-not-returned':
      return msg(
        str`console.log only shows a value. “${problem.name}” must give its result back with return.`,
        { id: 'lab.problem.printed-not-returned', desc: 'For a beginner; leave code as it is' },
      );
    case 'not-always-returned':
      return msg(
        str`“${problem.name}” returned nothing this time. Does every case reach a return with a value?`,
        { id: 'lab.problem.not-always-returned', desc: 'For a beginner; leave code as it is' },
      );
    case 'returned-undefined':
      return msg(
        str`“${problem.name}” returned undefined. Does a variable have no value yet, or do you read past the end of a list?`,
        { id: 'lab.problem.returned-undefined', desc: 'For a beginner; leave code as it is' },
      );
    case 'threw':
      return msg('Your code stopped with an error.', {
        id: 'lab.problem.threw',
        desc: 'For a beginner; leave code as it is',
      });
    case 'not-a-list':
      return msg(
        str`A list is needed here, but “${problem.name}” is not one. Print it with console.log to see what it is.`,
        { id: 'lab.problem.not-a-list', desc: 'For a beginner; leave code as it is' },
      );
    case 'whole-list':
      return msg('Your bot has returned a whole list. Return one placement of it, such as the one at [0].', {
        id: 'lab.problem.whole-list',
        desc: 'For a beginner; leave code as it is',
      });
    case 'bot':
      return failureText(problem.failure, t);
    default:
      return mistakeText(problem, t);
  }
}
