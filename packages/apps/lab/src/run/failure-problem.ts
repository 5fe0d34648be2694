import { failureOf, withTimeLimit } from '@tetris-elements/bots/hosting';
import type { Sandbox } from '../sandbox/sandbox.js';
import { loopsIn } from './count-loops.js';
import { errorProblem, type ParsedCode } from './error-problem.js';
import { missingBraces, missingReturn, neverReturns } from './function-problem.js';
import { LIMITS } from './limits.js';
import type { Recording } from './recorder.js';
import { silentMistake } from './silent-mistake.js';
import { lineOf } from './source.js';
import type { Problem } from './types.js';

/** The milliseconds that the browser has to start a worker. They do not count as the time of the user's code. */
const START_TIME = 10_000;

/** Waits for the worker to start, and then for the work. Rejects with a `BotFailure` if either takes too long. */
export async function inTime<Result>(
  sandbox: Sandbox,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  await withTimeLimit(() => sandbox.ready, { kind: 'silent', milliseconds: START_TIME }, signal);
  return withTimeLimit(work, { kind: 'stalled', milliseconds: LIMITS.time }, signal);
}

/** Explains why a sandbox gave no answer. A misspelt property or another mistake goes before the error that it has caused. */
export function failureProblem(
  thrown: unknown,
  sandbox: Sandbox,
  parsed: ParsedCode,
  { mistake, loopLine, callers }: Recording,
): Problem {
  if (sandbox.isForbidden) return { kind: 'forbidden' };
  const noBraces = missingBraces(parsed.program);
  if (noBraces) return noBraces;
  const failure = failureOf(thrown);
  const misspelt = mistake?.suggestion ? mistake : undefined;
  switch (failure.kind) {
    case 'silent':
      return { kind: 'no-start' };
    case 'stalled': {
      const loops = loopsIn(parsed.program);
      const line = loopLine ?? (loops.length === 1 ? lineOf(loops[0]!) : undefined);
      return { kind: 'timeout', milliseconds: failure.milliseconds, line };
    }
    case 'threw': {
      const problem = errorProblem(failure.error, failure.line, parsed);
      if (!['no-value', 'not-a-function', 'not-a-list', 'threw'].includes(problem.kind)) return problem;
      const cause = misspelt ?? silentMistake(parsed.code, parsed.program);
      if (cause) return { ...cause, detail: failure.error };
      return { ...problem, callers: [...new Set(callers)].filter((line) => line !== problem.line) };
    }
    case 'no-answer': {
      const problem = missingReturn(parsed.program, 'default');
      return neverReturns(problem) ? problem : (mistake ?? problem);
    }
    case 'no-function':
      return { kind: 'no-export' };
    default: {
      const bot = parsed.program.body.find(({ type }) => type === 'ExportDefaultDeclaration');
      const line = bot && lineOf(bot);
      if (failure.kind === 'nonsense' && misspelt) return misspelt;
      const isList = failure.kind === 'nonsense' && failure.answer.startsWith('[{');
      return isList ? { kind: 'whole-list', line } : { kind: 'bot', failure, line };
    }
  }
}
