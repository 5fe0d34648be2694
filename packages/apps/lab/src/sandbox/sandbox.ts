import { MessageQueue, seedRandom, type Connection, type RoundContext } from '@tetris-elements/arena';
import { truncate } from '@tetris-elements/bots/hosting';
import { openFrame } from './frame.js';
import { CLOSE_TYPE, FORBIDDEN_TYPE, OUTPUT_TYPE, REPORT_TYPE } from './messages.js';
import prelude from './worker-prelude.ts?script';

/** A worker that does not close itself within this many milliseconds is busy. */
const CLOSING_TIME = 250;
/** Chromium lets a busy worker run for two more seconds after `terminate()`. In milliseconds. */
const TERMINATION_TIME = 2500;
/** A frame that does not answer within this many milliseconds has crashed. */
const ANSWER_TIME = 3000;

interface FrameMessage {
  readonly message?: { readonly type?: unknown; readonly text?: unknown } | null;
  readonly error?: string;
  readonly line?: number;
  readonly isAlive?: true;
}

export interface SandboxOptions extends RoundContext {
  /** Takes what helps to explain a problem. The code in the worker could send anything in its place. */
  readonly onReport?: (report: unknown) => void;
  /** For a sandbox that is made in a worker, which must ask the page for the frame. */
  readonly openFrame?: typeof openFrame;
}

/** A worker for untrusted code, away from the page's thread, its storage and the network. */
export class Sandbox {
  private static readonly stops = new Set<Promise<unknown>>();

  readonly connection: Connection;
  /** Resolves when the worker has begun to run, or has failed to. */
  readonly ready: Promise<void>;
  /** The page's content policy does not allow the sandbox. The connection has failed then. */
  isForbidden = false;

  private readonly removeFrame: () => void;
  protected readonly port: MessagePort;
  private onAlive?: () => void;
  private readonly closed: Promise<void>;

  /** @param isUsersScript An error names its line only then, since the lines of our scripts mean nothing to the user. */
  constructor(script: string, options: SandboxOptions, isUsersScript = false) {
    const { randomSeed, print, onReport, openFrame: open = openFrame } = options;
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
    this.removeFrame = open(start + script.replace(/^#!/, '//'), port2);
  }

  /** Resolves when all sandboxes that are being stopped are gone. */
  static pendingStops(): Promise<unknown> {
    return Promise.all(Sandbox.stops);
  }

  /** Makes `pendingStops` wait for this too, such as for sandboxes that another thread is stopping. */
  static addPendingStop(stop: Promise<unknown>): void {
    Sandbox.stops.add(stop);
    void stop.then(() => Sandbox.stops.delete(stop));
  }

  /** Ends the worker, and waits until it can no longer take the next bot's time or memory. */
  async stop(): Promise<{ hasCrashed: boolean }> {
    this.port.postMessage({ type: CLOSE_TYPE });
    const stop = Promise.race([this.closed.then(() => ({ hasCrashed: false })), this.terminate()]);
    Sandbox.addPendingStop(stop);
    await stop;
    this.port.close();
    this.removeFrame();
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
