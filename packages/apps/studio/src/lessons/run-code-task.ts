// Works out the expected values of a code task. The solution and the starter run only in the sandbox.
import { str } from '@tetris-elements/i18n';
import {
  describeValue,
  isSameValue,
  jsonOf,
  LIMITS,
  problemText,
  runExamples,
  type Example,
  type Problem,
} from '@tetris-elements/lab/run';
import type { Message } from '../messages.js';
import { writeCall, type Call } from './calls.js';
import { callsOf, examplesIn, inputsKey, type TaskCalls } from './code-task.js';
import type { EditedAnswerTask } from './edited-answer-task.js';
import { validate } from './edited-task.js';
import { atLine, READY, STARTER_SOLVES, type SolutionReport } from './solution-report.js';
import { mainFunction, usesChanceOrClock } from './solution-source.js';

/** The sandbox gives the same random numbers in each run. After this statement they are other ones. */
const OTHER_RANDOM = '{ const random = Math.random; Math.random = () => (random() + 0.5) % 1; } ';

/** The most characters of a call that a sentence quotes. */
const QUOTED_CALL = 40;

/** The task's calls must be readable. */
export async function runCodeTask(task: EditedAnswerTask, signal: AbortSignal): Promise<SolutionReport> {
  const { solution, starter } = task;
  const starterSolves = async (functionName: string, examples: readonly Example[]): Promise<boolean> =>
    Boolean(starter.trim()) && (await runExamples({ code: starter, functionName, examples }, signal)).passed;
  if (!solution.trim()) {
    const { valid } = validate(task);
    const fields = valid && 'fields' in valid ? valid.fields : {};
    return (await starterSolves(fields.function!, examplesIn(fields.examples)))
      ? STARTER_SOLVES
      : WITHOUT_SOLUTION;
  }

  const lists = callsOf(task) as TaskCalls;
  const main = mainFunction(solution, lists.name);
  if (main === null && !lists.name) return failure(NO_FUNCTION);
  // Without a name the code has a syntax error, which the run explains.
  const name = lists.name ?? main?.name ?? 'solution';
  const shown = await workOut(solution, name, lists.calls, signal);
  if ('status' in shown) return shown;
  const hidden = lists.furtherCalls.length ? await workOut(solution, name, lists.furtherCalls, signal) : [];
  if ('status' in hidden) return hidden;

  const changes = {
    fields: {
      ...task.fields,
      function: name,
      examples: textOf(shown, task.fields.examples, task.givenExamples),
    },
    further: hidden.length ? { examples: textOf(hidden, task.further.examples) } : {},
    workedOutFor: inputsKey(task),
  } as Partial<EditedAnswerTask>;
  const given = examplesIn(task.givenExamples);
  const changed = shown.find((own) => given.some((old) => hasSameArguments(own, old) && !isSame(own, old)));
  if (changed) return { ...differs(quote(name, changed)), changes };
  if (main !== undefined && usesChanceOrClock(solution)) return { ...MAY_VARY, changes };
  const hasNewCase = hidden.some((own) => !shown.some((other) => hasSameArguments(own, other)));
  return { ...((await starterSolves(name, shown)) ? STARTER_SOLVES : solved(hasNewCase)), changes };
}

async function workOut(
  code: string,
  functionName: string,
  calls: readonly Call[],
  signal: AbortSignal,
): Promise<Example[] | SolutionReport> {
  const asked = calls.map(({ args }) => ({ args, returns: null }));
  const run = await runExamples({ code, functionName, examples: asked }, signal);
  if (run.problem) return errorIn(run.problem);
  const examples: Example[] = [];
  for (const [index, { returned, problem }] of run.results.entries()) {
    const call = quote(functionName, calls[index]!);
    const returns = returned && jsonOf(returned);
    if (returns === undefined) return problem ? errorIn(problem, call) : failure(noJson(call));
    examples.push({ args: calls[index]!.args, returns });
  }
  if (!/random|Date|performance|crypto/.test(code)) return examples;
  const again = await runExamples({ code: OTHER_RANDOM + code, functionName, examples }, signal);
  const varying = examples.find((_, index) => !again.results[index]!.passed);
  return varying ? failure(notRepeatable(quote(functionName, varying))) : examples;
}

/** An earlier text with the same examples stays, since the task's key depends on how they are written. */
function textOf(examples: readonly Example[], ...earlier: (string | undefined)[]): string {
  const isEqual = (others: readonly Example[]): boolean =>
    others.length === examples.length && others.every((other, index) => isSame(examples[index]!, other));
  return earlier.find((text) => isEqual(examplesIn(text))) ?? JSON.stringify(examples);
}

function hasSameArguments(one: Example, other: Example): boolean {
  return JSON.stringify(one.args) === JSON.stringify(other.args);
}

function isSame(one: Example, other: Example): boolean {
  return hasSameArguments(one, other) && isSameValue(describeValue(one.returns), other.returns);
}

function quote(name: string, { args }: Pick<Call, 'args'>): string {
  const call = writeCall(name, args);
  return call.length > QUOTED_CALL ? `${call.slice(0, QUOTED_CALL)}…)` : call;
}

function failure(detail: Message): SolutionReport {
  const title: Message = ({ msg }) =>
    msg('The solution fails', { id: 'studio.verdict.fails', desc: 'The status of a programming task' });
  return { status: 'failed', title, detail };
}

function errorIn(error: Problem, call?: string): SolutionReport {
  const text = atLine(error.line, (t) => problemText(error, t));
  return { ...failure((t) => (call ? `${call} – ${text(t)}` : text(t))), error };
}

const NO_FUNCTION: Message = ({ msg }) =>
  msg('There is no function in it yet. Begin with the word function and a name.', {
    id: 'studio.code.no-function',
    desc: 'Below “The solution fails”; function is a keyword and stays as it is',
  });

function noJson(call: string): Message {
  return ({ msg }) =>
    msg(
      str`${call} returns something that a task cannot hold. It takes numbers (not NaN or Infinity), texts, true, false, null, and arrays and objects of these, with up to ${LIMITS.value} items and characters.`,
      {
        id: 'studio.code.no-json',
        desc: 'Below “The solution fails”; the first placeholder is such as points(3)',
      },
    );
}

function notRepeatable(call: string): Message {
  return ({ msg }) =>
    msg(
      str`${call} does not return the same value each time. A solution must not depend on chance or the clock.`,
      {
        id: 'studio.code.random',
        desc: 'Below “The solution fails”; the placeholder is such as points(3)',
      },
    );
}

const WITHOUT_SOLUTION: SolutionReport = {
  ...READY,
  detail: ({ msg }) =>
    msg('It keeps the examples that it came with. To add others, write a solution.', {
      id: 'studio.code.given',
      desc: 'Below “Ready”, for a task from a file that has no solution',
    }),
};

const MAY_VARY: SolutionReport = {
  status: 'doubtful',
  title: ({ msg }) =>
    msg('The values may change', { id: 'studio.verdict.varies', desc: 'The status of a programming task' }),
  detail: ({ msg }) =>
    msg(
      'Your solution uses Date or Math.random. If its values depend on the clock or on chance, a right answer can fail.',
      {
        id: 'studio.verdict.varies.why',
        desc: 'Below “The values may change”; Date and Math.random are code',
      },
    ),
};

function differs(call: string): SolutionReport {
  return {
    status: 'doubtful',
    title: ({ msg }) =>
      msg('The examples have changed', {
        id: 'studio.verdict.differs',
        desc: 'The status of a programming task',
      }),
    detail: ({ msg }) =>
      msg(
        str`Your solution gives another value for ${call} than the task came with. Without a solution, it has its old values again.`,
        { id: 'studio.verdict.differs.why', desc: 'The placeholder is such as points(3)' },
      ),
  };
}

function solved(hasNewCase: boolean): SolutionReport {
  const advice: Message = ({ msg }) =>
    msg(
      'Add further cases, so that Results can tell a real solution from one that only knows the examples.',
      {
        id: 'studio.verdict.works.advice',
        desc: 'Below “Your solution solves it”; Results is the tab studio.tab.results',
      },
    );
  return {
    status: 'passed',
    title: ({ msg }) =>
      msg('Your solution solves it', {
        id: 'studio.verdict.works',
        desc: 'The status of a programming task',
      }),
    detail: hasNewCase ? undefined : advice,
  };
}
