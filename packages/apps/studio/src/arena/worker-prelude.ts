import { seedRandom } from '@tetris-elements/arena';

/** The type of the messages in which a worker sends what its bot prints. */
export const OUTPUT_TYPE = 'tetris-elements/output';

/**
 * Each line is sent as it is printed, because an endless loop may follow. Past 2,000 lines for one move, the end of
 * the output is sent 20 times a second.
 */
const FORWARD_OUTPUT = String.raw`{
  const post = postMessage.bind(self);
  const textOf = (value) => {
    try {
      return typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value);
    } catch {
      return '[object]';
    }
  };
  let lines = 0;
  let text = '';
  let sentAt = 0;
  addEventListener('message', () => (lines = 0));
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir']) {
    const show = console[name].bind(console);
    console[name] = (...values) => {
      text = (text + values.map(textOf).join(' ') + '\n').slice(-2000);
      if (++lines > 2000 && performance.now() - sentAt < 50) return;
      post({ type: '${OUTPUT_TYPE}', text });
      show(...values);
      text = '';
      sentAt = performance.now();
    };
  }
}`;

/** Seeds `Math.random` and forwards the console before a worker's script runs. The script's lines keep their numbers. */
export function withPrelude(script: string, randomSeed: number): string {
  const prelude = `(${String(seedRandom)})(${randomSeed});${FORWARD_OUTPUT}`;
  const strictness = /^\s*(['"])use strict\1/.test(script) ? '"use strict";' : '';
  return `${strictness}(0, eval)(${JSON.stringify(prelude)});${script.replace(/^#!/, '//')}`;
}
