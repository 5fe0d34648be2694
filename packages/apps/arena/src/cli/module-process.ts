// The process in which a JavaScript bot runs. Messages come on descriptor 3 and go out on 4, where no `console.log` lands.
import { readFileSync, writeSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import { relative } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { BotView } from '@tetris-elements/bots';
import type { Failure } from '@tetris-elements/bots/hosting';
import { seedRandom, loadBotModule } from '../module-host.js';

type Receiver = (message: { view: BotView }) => unknown;

const [kind, file, seed] = process.argv.splice(2) as [string, string, string];

const TEMPORARY_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

const send = (message: unknown): void => void writeSync(4, `${JSON.stringify(message)}\n`);

/** Each write is done at once, so it is not lost in an endless loop. Descriptor 2 is left to Node's own errors. */
function printAtOnce(): void {
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      writeSync(1, chunk);
      done();
    },
  });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: output });
}

/** Node's permissions do not cover signals, with which a bot could end the command or its opponent. */
function forbidSignals(): void {
  for (const name of ['kill', '_kill', '_debugProcess']) {
    const refuse = (): never => {
      throw Object.assign(new Error('process.kill'), {
        code: 'ERR_ACCESS_DENIED',
        permission: 'process.kill',
      });
    };
    Object.defineProperty(process, name, { value: refuse });
  }
  syncBuiltinESMExports();
}

/** Node's own messages for these errors name the temporary folder, and not the cause. */
function explain(thrown: unknown): Failure | undefined {
  const { code, permission, resource, path, url, message } = Object(thrown) as Record<
    string,
    string | undefined
  >;
  const shortPath = (target = ''): string =>
    target.startsWith(TEMPORARY_FOLDER) ? relative('.', target) : target;
  if (code === 'ERR_ACCESS_DENIED')
    return { kind: 'denied', detail: `${permission || message} ${shortPath(resource)}`.trim() };
  if (code === 'ENOENT') return { kind: 'denied', detail: `FileSystemRead ${shortPath(path)}` };
  if (code !== 'ERR_MODULE_NOT_FOUND' && code !== 'MODULE_NOT_FOUND') return undefined;
  return {
    kind: 'missing-import',
    specifier: url ? shortPath(fileURLToPath(url)) : (/'(.*?)'/.exec(message!)?.[1] ?? ''),
  };
}

async function startModule(): Promise<Receiver> {
  const url = pathToFileURL(file).href;
  const answer = await loadBotModule(url, url, send, explain);
  return ({ view }) => answer(view);
}

/** A script for a classic worker gets what it needs to speak the protocol. */
function startWorkerScript(): Receiver {
  const events = new EventTarget();
  const scope = Object.assign(globalThis, {
    self: globalThis,
    onmessage: null as ((event: Event) => void) | null,
    postMessage: send,
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  });
  events.addEventListener('message', (event) => scope.onmessage?.(event));
  runInThisContext(readFileSync(file, 'utf8'), { filename: file });
  return (data) => events.dispatchEvent(new MessageEvent('message', { data }));
}

printAtOnce();
forbidSignals();
seedRandom(Number(seed));
const messages = createInterface(new Socket({ fd: 3, readable: true, writable: false }));
// The command has ended.
messages.on('close', () => process.exit());
const lines = messages[Symbol.asyncIterator]();
const receive = kind === 'worker' ? startWorkerScript() : await startModule();
for await (const line of lines) receive(JSON.parse(line) as { view: BotView });
