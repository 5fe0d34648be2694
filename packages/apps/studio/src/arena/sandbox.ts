import {
  MessageQueue,
  moduleBot,
  protocolBot,
  readBotSource,
  type Connection,
  type Contest,
  type Participant,
  type Import,
  type RoundContext,
} from '@tetris-elements/arena';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import type { BotKit } from '../library.js';
import { CLOSE_TYPE, OUTPUT_TYPE, withPrelude } from './worker-prelude.js';

export interface LoadMessage {
  readonly type: 'load';
  readonly source: string;
  readonly imports: readonly Import[];
}

const IMPORTABLE = ['tetris-elements/bots', 'tetris-elements/engine'];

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
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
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
      page.postMessage({ error: String(event.message), line: event.lineno });
    };
  };
</script>`;

interface FrameMessage {
  readonly message?: { readonly type?: unknown; readonly text?: unknown } | null;
  readonly error?: string;
  readonly line?: number;
  readonly isAlive?: true;
}

/** What is wrong with a bot's source before it has run, if anything. */
export function sourceFailure(source: string): Failure | undefined {
  const parsed = readBotSource(source);
  if (parsed.kind !== 'module') return parsed.kind === 'broken' ? parsed.failure : undefined;
  const foreign = parsed.imports.find(({ specifier }) => !IMPORTABLE.includes(specifier));
  return foreign && { kind: 'foreign-import', specifier: truncate(foreign.specifier) };
}

/** An untrusted module or protocol worker for one round, away from the page's thread, its storage and the network. */
export class Sandbox {
  private static readonly stops = new Set<Promise<unknown>>();

  readonly started: ReturnType<Participant['start']>;

  private readonly frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
  private readonly port: MessagePort;
  private onAlive?: () => void;
  private readonly closed: Promise<void>;

  /** @param source `sourceFailure` has found nothing in it. */
  constructor(source: string, kit: BotKit, contest: Contest, { randomSeed, print }: RoundContext) {
    const parsed = readBotSource(source);
    const isModule = parsed.kind === 'module';
    const script = withPrelude(isModule ? kit.worker : source, randomSeed);
    const { port1, port2 } = new MessageChannel();
    const incoming = new MessageQueue();
    let hasRun = false;
    let onClosed: () => void;
    this.closed = new Promise((resolve) => (onClosed = resolve));
    port1.onmessage = ({ data: { message, error, line, isAlive } }: MessageEvent<FrameMessage>) => {
      // A script with a syntax error has not run at all, so there is nothing to close.
      if (error !== undefined && !hasRun) onClosed();
      hasRun = true;
      if (isAlive) this.onAlive?.();
      else if (message?.type === CLOSE_TYPE) onClosed();
      // An error names its line only in the bot's own script: the lines of ours mean nothing to the bot's author.
      else if (error !== undefined)
        incoming.fail({ kind: 'threw', error: truncate(error), line: isModule ? undefined : line });
      else if (message?.type !== OUTPUT_TYPE) incoming.put(message);
      else if (typeof message.text === 'string') print(message.text);
    };
    this.port = port1;
    this.frame.sandbox.add('allow-scripts');
    this.frame.onload = () => this.frame.contentWindow!.postMessage(script, '*', [port2]);
    document.body.append(this.frame);

    const connection: Connection = { incoming, send: (message) => port1.postMessage(message) };
    if (isModule) connection.send({ type: 'load', source, imports: parsed.imports } satisfies LoadMessage);
    this.started = isModule ? moduleBot(connection) : protocolBot(connection, contest);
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
