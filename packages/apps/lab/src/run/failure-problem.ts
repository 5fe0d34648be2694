import { failureOf, withTimeLimit } from '@tetris-elements/bots/hosting';
import type { Sandbox } from '../sandbox/sandbox.js';
import { loopsIn } from './count-loops.js';
import { errorProblem, type ParsedCode } from './error-problem.js';
import { missingBraces, missingReturn } from './function-problem.js';
import { LIMITS } from './limits.js';
import type { Recording } from './recorder.js';
import { silentSlip } from './silent-slip.js';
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

/** Explains why a sandbox gave no answer. A misspelt property or another slip goes before the error that it has caused. */
export function failureProblem(
  thrown: unknown,
  sandbox: Sandbox,
  parsed: ParsedCode,
  { slip, loopLine, callers }: Recording,
): Problem {
  if (sandbox.isForbidden) return { kind: 'forbidden' };
  const noBraces = missingBraces(parsed.program);
  if (noBraces) return noBraces;
  const failure = failureOf(thrown);
  const misspelt = slip?.suggestion ? slip : undefined;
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
      const cause = misspelt ?? silentSlip(parsed.code, parsed.program);
      if (cause) return { ...cause, detail: failure.error };
      return { ...problem, callers: [...new Set(callers)].filter((line) => line !== problem.line) };
    }
    case 'no-answer': {
      const problem = missingReturn(parsed.program, 'default');
      return /^(no-return|printed)/.test(problem.kind) ? problem : (slip ?? problem);
    }
    case 'no-function':
      return { kind: 'no-export' };
    default: {
      const bot = parsed.program.body.find(({ type }) => type === 'ExportDefaultDeclaration');
      const line = bot && lineOf(bot);
      if (failure.kind !== 'nonsense') return { kind: 'bot', failure, line };
      return (
        misspelt ??
        (failure.answer.startsWith('[{') ? { kind: 'whole-list', line } : { kind: 'bot', failure, line })
      );
    }
  }
}
