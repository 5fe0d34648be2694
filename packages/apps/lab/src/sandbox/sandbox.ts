import { MessageQueue, seedRandom, type Connection, type RoundContext } from '@tetris-elements/arena';
import { truncate } from '@tetris-elements/bots/hosting';
import { CLOSE_TYPE, FORBIDDEN_TYPE, OUTPUT_TYPE, REPORT_TYPE } from './messages.js';
import prelude from './worker-prelude.ts?script';

/** A worker that does not close itself within this many milliseconds is busy. */
const CLOSING_TIME = 250;
/** Chromium lets a busy worker run for two more seconds after `terminate()`. In milliseconds. */
const TERMINATION_TIME = 2500;
/** A frame that does not answer within this many milliseconds has crashed. */
const ANSWER_TIME = 3000;

/**
 * The sandbox gives the frame an origin of its own, which has no storage, and the policy takes the network away. A
 * worker inherits both. No bot's code runs in the frame itself, where it could block the page or navigate.
 */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src blob: data:">
<script>
  onmessage = ({ data: script, ports: [page], source }) => {
    if (source !== parent) return;
    let worker;
    try {
      worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    } catch {
      return page.postMessage({ message: { type: '${FORBIDDEN_TYPE}' } });
    }
    // A bot that sends messages without end must not keep the page busy. A line of output counts as a tenth of a message.
    let sinceRequest = 0;
    page.onmessage = ({ data }) => {
      sinceRequest = 0;
      if (data !== 'terminate') return worker.postMessage(data);
      worker.terminate();
      page.postMessage({ isAlive: true });
    };
    worker.onmessage = ({ data }) => {
      sinceRequest += data?.type === '${OUTPUT_TYPE}' ? 0.1 : 1;
      if (sinceRequest > 1000) worker.terminate();
      else page.postMessage({ message: data });
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that may not be loaded gives an event without a message.
      if (event.message === undefined) page.postMessage({ message: { type: '${FORBIDDEN_TYPE}' } });
      else page.postMessage({ error: String(event.message), line: event.lineno });
    };
  };
</script>`;

interface FrameMessage {
  readonly message?: { readonly type?: unknown; readonly text?: unknown } | null;
  readonly error?: string;
  readonly line?: number;
  readonly isAlive?: true;
}

export interface SandboxOptions extends RoundContext {
  /** Takes what helps to explain a problem. The code in the worker could send anything in its place. */
  readonly onReport?: (report: unknown) => void;
}

/** A worker for untrusted code, away from the page's thread, its storage and the network. */
export class Sandbox {
  private static readonly stops = new Set<Promise<unknown>>();

  readonly connection: Connection;
  /** Resolves when the worker has begun to run, or has failed to. */
  readonly ready: Promise<void>;
  /** The page's content policy does not allow the sandbox. The connection has failed then. */
  isForbidden = false;

  private readonly frame = Object.assign(document.createElement('iframe'), { hidden: true });
  private readonly port: MessagePort;
  private onAlive?: () => void;
  private readonly closed: Promise<void>;

  /** @param isUsersScript An error names its line only then, since the lines of our scripts mean nothing to the user. */
  constructor(script: string, { randomSeed, print, onReport }: SandboxOptions, isUsersScript = false) {
    const strictness = /^\s*(['"])use strict\1/.test(script) ? '"use strict";' : '';
    const start = `${strictness}(${String(seedRandom)})(${randomSeed});${prelude}\n;`;
    const linesBefore = start.split('\n').length - 1;
    const { port1, port2 } = new MessageChannel();
    const incoming = new MessageQueue();
    this.port = port1;
    this.connection = { incoming, send: (message) => port1.postMessage(message) };
    let hasRun = false;
    let onReady: () => void;
    let onClosed: () => void;
    this.ready = new Promise((resolve) => (onReady = resolve));
    this.closed = new Promise((resolve) => (onClosed = resolve));

    const forbid = (): void => {
      this.isForbidden = true;
      incoming.fail({ kind: 'threw', error: 'SecurityError: The content policy forbids the sandbox.' });
      if (!hasRun) onClosed();
      onReady();
    };
    port1.onmessage = ({ data: { message, error, line = 0, isAlive } }: MessageEvent<FrameMessage>) => {
      if (isAlive) this.onAlive?.();
      else if (error !== undefined) {
        // A script with a syntax error has not run at all, so there is nothing to close.
        if (!hasRun) onClosed();
        const ownLine = isUsersScript && line > linesBefore ? line - linesBefore : undefined;
        incoming.fail({ kind: 'threw', error: truncate(error), line: ownLine });
      } else if (message?.type === CLOSE_TYPE) onClosed();
      else if (message?.type === FORBIDDEN_TYPE) forbid();
      else if (message?.type === REPORT_TYPE) onReport?.(message);
      else if (message?.type !== OUTPUT_TYPE) incoming.put(message);
      else if (typeof message.text === 'string') print(message.text);
      hasRun = true;
      onReady();
    };
    if (!allowsInlineScripts()) {
      forbid();
      return;
    }
    this.frame.sandbox.add('allow-scripts');
    this.frame.srcdoc = FRAME;
    this.frame.onload = () =>
      this.frame.contentWindow!.postMessage(start + script.replace(/^#!/, '//'), '*', [port2]);
    document.body.append(this.frame);
  }

  /** Resolves when all sandboxes that are being stopped are gone. */
  static pendingStops(): Promise<unknown> {
    return Promise.all(Sandbox.stops);
  }

  /** Ends the worker, and waits until it can no longer take the next bot's time or memory. */
  async stop(): Promise<{ hasCrashed: boolean }> {
    this.port.postMessage({ type: CLOSE_TYPE });
    const stop = Promise.race([this.closed.then(() => ({ hasCrashed: false })), this.terminate()]);
    Sandbox.stops.add(stop);
    await stop;
    Sandbox.stops.delete(stop);
    this.port.close();
    this.frame.remove();
    return stop;
  }

  /** Ends a busy worker by force. A browser sends no event for a frame that has crashed, so the frame is asked. */
  private async terminate(): Promise<{ hasCrashed: boolean }> {
    await pause(CLOSING_TIME);
    this.port.postMessage('terminate');
    await pause(TERMINATION_TIME);
    return new Promise((resolve) => {
      this.onAlive = () => resolve({ hasCrashed: false });
      this.port.postMessage('terminate');
      setTimeout(resolve, ANSWER_TIME, { hasCrashed: true });
    });
  }
}

/** The signal ends the pause early. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener('abort', resolve);
  });
}

/** The frame inherits the page's content policy. If that blocks its script, the frame cannot tell us, so the page is tested. */
function allowsInlineScripts(): boolean {
  const script = document.createElement('script');
  try {
    script.text = 'document.currentScript.hidden = true';
  } catch {
    // The page requires Trusted Types.
    return false;
  }
  document.head.append(script);
  script.remove();
  return script.hidden === true;
}
