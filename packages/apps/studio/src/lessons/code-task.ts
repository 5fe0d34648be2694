// A task of the kind `code`. Its examples follow from the teacher's calls and solution.
import * as v from 'valibot';
import type { TeacherPart } from '@tetris-elements/course/authoring';
import type { FieldTexts } from '@tetris-elements/formats';
import type { Example } from '@tetris-elements/lab/run';
import { parsed } from '../storage/index.js';
import { readCalls, writeCall, type Call } from './calls.js';
import type { EditedAnswerTask } from './edited-answer-task.js';
import { textKey } from './text-key.js';
import type { CallList, CodeProblem } from './validation.js';

/** The calls of both lists, and the name of the function if any call has it. */
export type TaskCalls = Record<CallList, readonly Call[]> & { readonly name: string | undefined };

const EXAMPLES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ args: v.array(v.unknown()), returns: v.unknown() })),
);

export function examplesIn(text: string | undefined): Example[] {
  return parsed(EXAMPLES, text) ?? [];
}

/** Names all that the expected values follow from. They are current while it equals the task's `workedOutFor`. */
export function inputsKey({ solution, calls, furtherCalls }: EditedAnswerTask): string {
  return textKey(JSON.stringify([solution, calls, furtherCalls]));
}

/** Gives a task that came with its examples the calls that lead to them. */
export function withCalls(task: EditedAnswerTask): EditedAnswerTask {
  const { fields, further, solution } = task;
  const listed = {
    ...task,
    calls: callsText(fields.function, fields.examples),
    furtherCalls: callsText(fields.function, further.examples),
  };
  return solution
    ? { ...listed, workedOutFor: inputsKey(listed) }
    : { ...listed, givenExamples: fields.examples ?? '' };
}

function callsText(name = '', examples: string | undefined): string {
  try {
    return examplesIn(examples)
      .map(({ args }) => writeCall(name, args))
      .join('\n');
  } catch {
    // An argument in a file can be nested too deeply to write.
    return '';
  }
}

export function callsOf(task: EditedAnswerTask): TaskCalls | CodeProblem {
  const lists: Record<CallList, Call[]> = { calls: [], furtherCalls: [] };
  let name = task.solution.trim() ? undefined : task.fields.function;
  for (const list of ['calls', 'furtherCalls'] as const) {
    const calls = readCalls(task[list]);
    if ('reason' in calls) return { code: 'call', list, ...calls };
    name ??= calls.find((call) => call.name)?.name;
    const other = calls.find((call) => call.name && call.name !== name);
    if (other) return { code: 'call', list, line: other.line, reason: 'other-name' };
    lists[list] = calls;
  }
  return lists.calls.length ? { ...lists, name } : { code: 'no-calls' };
}

/** The fields with current examples, or why there are none. */
export function codeFields(
  task: EditedAnswerTask,
): { readonly fields: FieldTexts; readonly further: TeacherPart['further'] } | CodeProblem {
  const { fields, further, givenExamples } = task;
  if (!task.solution.trim()) {
    const examples = givenExamples ? withoutSolution(task) : ({ code: 'no-solution' } as const);
    return typeof examples === 'string' ? { fields: { ...fields, examples }, further: null } : examples;
  }
  if (task.workedOutFor === inputsKey(task)) return { fields, further: further.examples ? further : null };
  const calls = callsOf(task);
  return 'code' in calls ? calls : { code: 'not-run' };
}

/** The examples that the task came with can be left out and put in another order. A new one needs a solution. */
function withoutSolution(task: EditedAnswerTask): string | CodeProblem {
  const { givenExamples } = task;
  if (task.calls === callsText(task.fields.function, givenExamples) && !task.furtherCalls)
    return givenExamples;
  const lists = callsOf(task);
  if ('code' in lists) return lists;
  const given = new Map(examplesIn(givenExamples).map((each) => [JSON.stringify(each.args), each]));
  const examples = lists.calls.map(({ args }) => given.get(JSON.stringify(args)));
  const unknown = lists.calls[examples.indexOf(undefined)];
  const line = (unknown ?? lists.furtherCalls[0])?.line;
  return line
    ? { code: 'call', list: unknown ? 'calls' : 'furtherCalls', line, reason: 'needs-solution' }
    : JSON.stringify(examples);
}
