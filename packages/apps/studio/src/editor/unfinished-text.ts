import { emmetProblemText } from '@tetris-elements/course/authoring';
import { ROUND_FIELDS } from '@tetris-elements/engine';
import { ANSWER_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { isAnswered, type EditedTask } from '../lessons/edited-task.js';
import type { CodeProblem, TaskProblem } from '../lessons/validation.js';
import { typedFields, type FieldName } from './typed-fields.js';

/** Says why a task is unfinished. */
export function unfinishedText(task: EditedTask, problem: TaskProblem, t: Translator): string {
  const { msg } = t;
  switch (problem.code) {
    case 'full-row':
      return msg(str`Row ${problem.row} from the bottom is full. Leave a gap in it.`, {
        id: 'studio.flaw.row',
        desc: 'Why a task is not valid',
      });
    case 'no-goal':
      return msg('Give it a goal: rows to clear, or a feat.', {
        id: 'studio.flaw.goal',
        desc: 'Why a task is not valid',
      });
    case 'feat-needs-modern':
      return msg('A T-spin needs the modern rules.', {
        id: 'studio.flaw.spin',
        desc: 'Why a task is not valid',
      });
    case 'no-solution':
      return msg('Write a solution. The expected values come from it.', {
        id: 'studio.flaw.solution',
        desc: 'Why a task is not valid',
      });
    case 'no-calls':
      return msg('List at least one call that pupils see.', {
        id: 'studio.flaw.calls',
        desc: 'Why a task is not valid',
      });
    case 'not-run':
      return msg('The expected values are not worked out yet.', {
        id: 'studio.flaw.not-run',
        desc: 'Why a task is not valid',
      });
    case 'call':
      return msg(str`${typedFields(t)[problem.list].label}, line ${problem.line}: ${callText(problem, t)}`, {
        id: 'studio.flaw.call',
        desc: 'The name of a field, a line in it, and what is wrong there',
      });
    case 'field':
    case 'further-field':
      return fieldText(task, problem.field, t);
  }
}

function fieldText(task: EditedTask, field: string, t: Translator): string {
  const { msg } = t;
  if (field === 'answer' && isAnswered(task) && task.kind === 'emmet') {
    const answer = task.fields.answer?.trim();
    const missing = msg('Type an abbreviation, such as ul>li*3.', {
      id: 'studio.flaw.answer',
      desc: 'Why a task is not valid',
    });
    return (answer && emmetProblemText(answer, t)) || missing;
  }
  // A bot's kind also refuses a number that is valid by itself, if it does not fit the other fields.
  const isValid = (name: 'goalLines' | 'pieceLimit' | 'opponent'): boolean =>
    name === field &&
    isAnswered(task) &&
    ROUND_FIELDS[name].read(task.fields[name]?.trim() ?? '') !== undefined;
  if (isValid('goalLines') || isValid('pieceLimit'))
    return msg('So few pieces cannot reach the goal. Raise the piece limit.', {
      id: 'studio.flaw.few-pieces',
      desc: 'Why a task is not valid',
    });
  if (isValid('opponent'))
    return msg('This mode has no opponent. Empty the field for its level.', {
      id: 'studio.flaw.no-match',
      desc: 'Why a task is not valid',
    });
  switch (field) {
    case 'goalFeat':
      return msg('These rules and pieces do not allow the feat.', {
        id: 'studio.flaw.feat',
        desc: 'Why a task is not valid',
      });
    case 'startBoard':
      return msg('The start position needs a gap in each row, and room for the first piece.', {
        id: 'studio.flaw.board',
        desc: 'Why a task is not valid',
      });
    case 'examples':
      return msg(str`The examples are not readable, or have more than ${ANSWER_LIMITS.field} characters.`, {
        id: 'studio.flaw.examples',
        desc: 'Why a task is not valid',
      });
    default:
      return (
        typedFields(t)[field as FieldName]?.problem ??
        msg(str`The field “${field}” is too long or not valid.`, {
          id: 'studio.flaw.field',
          desc: 'Why a task is not valid',
        })
      );
  }
}

function callText({ reason }: CodeProblem & { code: 'call' }, { msg }: Translator): string {
  switch (reason) {
    case 'syntax':
      return msg('This is no call. Check its brackets, commas and quotation marks.', {
        id: 'studio.flaw.call.syntax',
        desc: 'What is wrong with a call of a function',
      });
    case 'no-value':
      return msg(
        'Write each argument out: a number, a text in quotation marks, true, false, null, an array or an object.',
        {
          id: 'studio.flaw.call.value',
          desc: 'What is wrong with a call of a function',
        },
      );
    case 'other-name':
      return msg('This calls another function. A task has only one.', {
        id: 'studio.flaw.call.name',
        desc: 'What is wrong with a call of a function',
      });
    case 'needs-solution':
      return msg('This call is new. Write a solution, so that its value can be worked out.', {
        id: 'studio.flaw.call.new',
        desc: 'What is wrong with a call of a function',
      });
  }
}
