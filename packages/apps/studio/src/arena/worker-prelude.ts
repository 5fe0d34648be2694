import { seedRandom } from '@tetris-elements/arena';

/** The type of the messages in which a worker sends what its bot prints. */
export const OUTPUT_TYPE = 'tetris-elements/output';

/** The type of the message that asks a worker to close itself, and of its answer. */
export const CLOSE_TYPE = 'tetris-elements/close';

/**
 * The answer proves that no code of the bot runs any more, not even from a timer. A worker that has started other
 * workers cannot know that, and so gives no answer.
 */
const CLOSE_ON_REQUEST = `{
  const post = postMessage.bind(self);
  const closeWorker = close.bind(self);
  let hasWorkers = false;
  self.Worker &&= new Proxy(Worker, { construct: (...args) => ((hasWorkers = true), Reflect.construct(...args)) });
  const handleMessage = (event) => {
    if (event.data?.type !== '${CLOSE_TYPE}') return;
    event.stopImmediatePropagation();
    if (!hasWorkers) post(event.data);
    closeWorker();
  };
  addEventListener('message', handleMessage, { capture: true });
}`;

/**
 * Each line is sent as it is printed, because an endless loop may follow. Past 2,000 lines for one move, the end of
 * the output is sent 20 times a second. The first message is empty, and shows that the script has begun to run.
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
  post({ type: '${OUTPUT_TYPE}', text });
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

/** Puts the seed of `Math.random` and the two scripts above in front of a worker's script. The script's lines keep their numbers. */
export function withPrelude(script: string, randomSeed: number): string {
  const prelude = `(${String(seedRandom)})(${randomSeed});${CLOSE_ON_REQUEST}${FORWARD_OUTPUT}`;
  const strictness = /^\s*(['"])use strict\1/.test(script) ? '"use strict";' : '';
  return `${strictness}(0, eval)(${JSON.stringify(prelude)});${script.replace(/^#!/, '//')}`;
}
