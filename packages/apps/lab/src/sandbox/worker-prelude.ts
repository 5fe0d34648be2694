// This script runs in each worker of a sandbox before any other.
import { tokensText, writeValue } from '../output/value-text.js';
import { LIMITS } from '../run/limits.js';
import { describeValue } from '../run/value.js';
import { CLOSE_TYPE, OUTPUT_TYPE } from './messages.js';

/** So many lines for one request are each sent at once. A long line counts as several. */
const UNTHROTTLED_LINES = 2000;
/** The characters that the arena keeps of the output's end. The lab keeps its beginning. */
const TAIL = 2000;

const PRINTING = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'] as const;

const post = postMessage.bind(self);

/** A text is printed as it is, and any other value as the examples write it. */
function printedText(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return tokensText(writeValue(describeValue(value), { limit: Infinity, hasLines: true }).tokens);
  } catch {
    // A getter has thrown.
    return '[object]';
  }
}

/**
 * The answer proves that no code of the user runs any more, not even from a timer. A worker that has started other
 * workers cannot know that, and so gives no answer.
 */
function closeOnRequest(): void {
  const closeWorker = close.bind(self);
  let hasWorkers = false;
  self.Worker &&= new Proxy(Worker, {
    construct(...args) {
      hasWorkers = true;
      return Reflect.construct(...args) as Worker;
    },
  });
  const handleMessage = (event: MessageEvent<{ type?: unknown } | null>): void => {
    if (event.data?.type !== CLOSE_TYPE) return;
    event.stopImmediatePropagation();
    if (!hasWorkers) post(event.data);
    closeWorker();
  };
  addEventListener('message', handleMessage, { capture: true });
}

/**
 * Each line is sent as it is printed, because an endless loop may follow. After too many lines, the end of the output
 * is sent 20 times a second. The first message is empty, and shows that the script has begun to run.
 */
function forwardOutput(): void {
  let lines = 0;
  let text = '';
  let sentAt = 0;
  post({ type: OUTPUT_TYPE, text });
  addEventListener('message', () => {
    // What is left over must not count as the output of the next request.
    text = '';
    lines = 0;
  });
  const methods = console as unknown as Record<(typeof PRINTING)[number], (...values: unknown[]) => void>;
  for (const name of PRINTING) {
    const show = methods[name].bind(console);
    methods[name] = (...values: unknown[]) => {
      const line = `${values.map(printedText).join(' ')}\n`;
      if (lines < UNTHROTTLED_LINES) {
        const isLong = line.length > LIMITS.output + TAIL;
        text = isLong ? `${line.slice(0, LIMITS.output)}…${line.slice(-TAIL)}` : line;
        lines += Math.ceil(text.length / 100);
      } else {
        text = (text + line).slice(-TAIL);
        if (performance.now() - sentAt < 50) return;
      }
      post({ type: OUTPUT_TYPE, text });
      show(...values);
      text = '';
      sentAt = performance.now();
    };
  }
}

closeOnRequest();
forwardOutput();
