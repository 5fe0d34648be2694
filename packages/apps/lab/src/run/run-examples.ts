import * as v from 'valibot';
import { FAILURE } from '@tetris-elements/arena';
import { BotFailure } from '@tetris-elements/bots/hosting';
import codeWorker from '../sandbox/code-worker.ts?script';
import type { LoadMessage } from '../sandbox/messages.js';
import { Sandbox } from '../sandbox/sandbox.js';
import { withLoopCounters } from './count-loops.js';
import { failureProblem, inTime } from './failure-problem.js';
import { keptVariable, missingFunction, missingReturn } from './function-problem.js';
import { LIMITS } from './limits.js';
import { Recorder } from './recorder.js';
import { silentMistake } from './silent-mistake.js';
import { expectedProperties, lineOf, topLevel } from './source.js';
import { parseCode } from './syntax-problem.js';
import type { ExampleResult, ExamplesRun, ExamplesTask, Problem, Value } from './types.js';
import { VALUE } from './value-schema.js';
import { isComparable, isSameValue } from './value.js';

const NOT_RUN: ExampleResult = { passed: false, output: '' };

/**
 * Loads the code in a sandbox, and calls its function for each example. The expected values stay in the page.
 * Rejects only with the signal's reason.
 */
export async function runExamples(task: ExamplesTask, signal?: AbortSignal): Promise<ExamplesRun> {
  signal?.throwIfAborted();
  const { code, functionName, examples } = task;
  const results = examples.map(() => NOT_RUN);
  const notLoaded = (problem: Problem, output = ''): ExamplesRun => ({
    passed: false,
    output,
    problem,
    results,
  });
  const program = limitProblem(task) ?? parseCode(code);
  if ('kind' in program) return notLoaded(program);
  const moduleSyntax = program.body.find(({ type }) => /^(Import|Export)/.test(type));
  if (moduleSyntax) return notLoaded({ kind: 'module-syntax', line: lineOf(moduleSyntax) });

  const recorder = new Recorder(code);
  const sandbox = new Sandbox(codeWorker, { randomSeed: 1, ...recorder.listeners });
  const ask = async (request: LoadMessage | { type: 'call'; args: readonly unknown[] }) => {
    try {
      sandbox.connection.send(request);
      const returned = await inTime(sandbox, () => nextValue(sandbox), signal);
      return { ...recorder.take(), returned, problem: undefined };
    } catch (thrown) {
      signal?.throwIfAborted();
      const recording = recorder.take();
      const problem = failureProblem(thrown, sandbox, { code, program, isBot: false }, recording);
      return { ...recording, returned: undefined, problem };
    }
  };
  // The code runs also without the function, so that the user sees what it prints.
  const exported = topLevel(program).has(functionName) ? `\n;export default ${functionName};` : '';
  const source = withLoopCounters(code, program) + exported;
  const load = (text: string) =>
    ask({ type: 'load', source: text, imports: [], watchedNames: expectedProperties(program) });
  /** A variable outside the function counts as the cause of a failure only if the example passes in newly loaded code. */
  const explainFailure = async (index: number): Promise<void> => {
    const problem = index > 0 && keptVariable(program);
    if (!problem) return;
    const { args, returns } = examples[index]!;
    // A module with the same text would not be loaded again.
    await load(`${source}\n`);
    const { returned } = await ask({ type: 'call', args });
    if (returned && isSameValue(returned, returns)) results[index] = { ...results[index]!, problem };
  };
  try {
    const loaded = await load(source);
    if (loaded.returned?.type !== 'function')
      return notLoaded(loaded.problem ?? missingFunction(program, functionName), loaded.output);

    const mistakeInCode = silentMistake(code, program);
    for (let index = 0; index < examples.length; index++) {
      const { args, returns } = examples[index]!;
      const { returned, output, problem, mistake } = await ask({ type: 'call', args });
      const passed = !!returned && isSameValue(returned, returns);
      const noReturn = returned?.type === 'undefined' ? missingReturn(program, functionName) : undefined;
      const cause = problem ?? (mistake?.suggestion ? mistake : noReturn);
      results[index] = { passed, returned, output, problem: passed ? undefined : (cause ?? mistakeInCode) };
      if (problem?.kind === 'timeout') break;
    }
    if (results.every(({ returned }) => returned))
      await explainFailure(results.findIndex(({ passed }) => !passed));
    return { passed: results.every(({ passed }) => passed), output: loaded.output, results };
  } finally {
    void sandbox.stop();
  }
}

function limitProblem({ code, examples }: ExamplesTask): Problem | undefined {
  if (code.length > LIMITS.code) return { kind: 'code-too-long', limit: LIMITS.code };
  if (examples.length > LIMITS.examples) return { kind: 'too-many-examples', limit: LIMITS.examples };
  const fits = examples.every(({ returns }) => isComparable(returns));
  return fits ? undefined : { kind: 'example-too-large', limit: LIMITS.value };
}

/** The user's code shares a thread with the worker's script, and could send anything in its name. */
async function nextValue({ connection }: Sandbox): Promise<Value> {
  const message = await connection.incoming.take('value', 'failure');
  if (message.type === 'failure') throw new BotFailure(v.parse(FAILURE, message.failure));
  return v.parse(VALUE, message.value);
}
