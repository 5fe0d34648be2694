import {
  Inbox,
  moduleBot,
  protocolBot,
  readBotSource,
  type Connection,
  type Entrant,
  type Import,
} from '@tetris-elements/arena';
import { BotFailure, clipped, type Failure } from '@tetris-elements/bots/hosting';
import type { BotKit } from '../library.js';

export interface LoadMessage {
  readonly type: 'load';
  readonly source: string;
  readonly imports: readonly Import[];
}

const IMPORTABLE = ['tetris-elements/bots', 'tetris-elements/engine'];

/**
 * The sandbox gives the frame an origin of its own, which has no storage, and the policy takes the network away. A
 * worker inherits both. No stranger's code runs in the frame itself, where it could block the page or navigate.
 */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src blob: data:">
<script>
  onmessage = ({ data: script, ports: [page], source }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    // A bot that never stops talking must not keep the page busy.
    let unasked = 0;
    page.onmessage = ({ data }) => {
      unasked = 0;
      worker.postMessage(data);
    };
    worker.onmessage = ({ data }) => (++unasked > 1000 ? worker.terminate() : page.postMessage({ message: data }));
    worker.onerror = (event) => {
      event.preventDefault();
      page.postMessage({ error: String(event.message), line: event.lineno });
    };
  };
</script>`;

/** What is wrong with a bot's source before it has run, if anything. */
export function flawIn(source: string): Failure | undefined {
  const reading = readBotSource(source);
  if (reading.kind !== 'module') return reading.kind === 'broken' ? reading.failure : undefined;
  const foreign = reading.imports.find(({ specifier }) => !IMPORTABLE.includes(specifier));
  return foreign && { kind: 'foreign-import', specifier: clipped(foreign.specifier) };
}

/** A stranger's module or protocol worker, away from the page's thread, its storage and the network. */
export function sandboxedEntrant(name: string, source: string, kit: BotKit): Entrant {
  return {
    name,
    async start(contest, running) {
      const flaw = flawIn(source);
      if (flaw) throw new BotFailure(flaw);
      const reading = readBotSource(source);
      if (reading.kind !== 'module')
        return protocolBot(startWorker(source, running, { namesLines: true }), contest);
      const connection = startWorker(kit.worker, running, { namesLines: false });
      connection.send({ type: 'load', source, imports: reading.imports } satisfies LoadMessage);
      return moduleBot(connection);
    },
  };
}

/** An error names its line only in the bot's own script: the lines of ours mean nothing to the bot's author. */
function startWorker(
  script: string,
  running: AbortSignal,
  { namesLines }: { namesLines: boolean },
): Connection {
  const { port1, port2 } = new MessageChannel();
  const inbox = new Inbox();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
  frame.sandbox.add('allow-scripts');
  frame.onload = () => frame.contentWindow!.postMessage(script, '*', [port2]);
  port1.onmessage = ({ data }: MessageEvent<{ message?: unknown; error?: string; line?: number }>) => {
    if (data.error === undefined) inbox.put(data.message);
    else inbox.fail({ kind: 'threw', error: clipped(data.error), line: namesLines ? data.line : undefined });
  };
  document.body.append(frame);
  // A worker ends with its frame, also in the middle of a loop.
  running.addEventListener('abort', () => {
    port1.close();
    frame.remove();
  });
  return { inbox, send: (message) => port1.postMessage(message) };
}
