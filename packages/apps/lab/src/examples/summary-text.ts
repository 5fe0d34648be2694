import { str, type Translator } from '@tetris-elements/i18n';
import type { ExamplesRun } from '../run/types.js';

/** A run in one sentence. */
export function summaryText({ problem, results }: ExamplesRun, { msg }: Translator): string {
  const total = results.length;
  const passed = results.filter((result) => result.passed).length;
  if (problem && !passed)
    return msg('Your code could not start.', {
      id: 'lab.examples.not-started',
      desc: 'No example was run, for example after a syntax error',
    });
  if (!total)
    return msg('Your code has run.', { id: 'lab.examples.ran', desc: 'After a run without examples' });
  if (total === 1) {
    return passed
      ? msg('The example has passed.', {
          id: 'lab.examples.only-passed',
          desc: 'After a run with one example',
        })
      : msg('The example has not passed yet.', {
          id: 'lab.examples.only-failed',
          desc: 'After a run with one example',
        });
  }
  return passed === total
    ? msg(str`All ${total} examples have passed.`, { id: 'lab.examples.all-passed', desc: 'After a run' })
    : msg(str`${passed} of ${total} examples passed`, {
        id: 'lab.examples.some-passed',
        desc: 'After a run',
      });
}
