// The process in which a JavaScript bot runs. Messages come on descriptor 3 and go out on 4, where no `console.log` lands.
import { readFileSync, readSync, writeSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import { relative } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { BotView } from '@tetris-elements/bots';
import type { Failure } from '@tetris-elements/bots/hosting';
import { loadBotModule } from '../module-host.js';
import { seedRandom } from '../seed-random.js';

const [kind, file, seed] = process.argv.splice(2) as [string, string, string];

const TEMPORARY_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

const buffer = Buffer.alloc(65_536);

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

/** Waits for the next message, and runs nothing else meanwhile. The command sends one at a time. */
function receiveBlocking(): unknown {
  let line = '';
  while (!line.endsWith('\n')) {
    const length = readSync(3, buffer);
    // The command has ended.
    if (!length) process.exit();
    // A view holds only ASCII, so no character is split between two reads.
    line += buffer.toString('latin1', 0, length);
  }
  return JSON.parse(line);
}

/** The process is blocked between an answer and the next view, so the bot's timers cannot take another bot's time. */
async function runModule(): Promise<void> {
  // If a bot's promise never settles, this keeps the process alive for the time limit, but not beyond the command's end.
  const command = process.ppid;
  setInterval(() => process.ppid === command || process.exit(), 1000);
  const url = pathToFileURL(file).href;
  const answer = await loadBotModule(url, url, send, explain);
  for (;;) {
    const { view } = receiveBlocking() as { view: BotView };
    // The timers that have become due run now, in the bot's own time.
    await setImmediate();
    await answer(view);
  }
}

/** A script for a classic worker gets what it needs to speak the protocol. It may search between two messages. */
function runWorkerScript(): void {
  const events = new EventTarget();
  const scope = Object.assign(globalThis, {
    self: globalThis,
    onmessage: null as ((event: Event) => void) | null,
    postMessage: send,
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  });
  events.addEventListener('message', (event) => scope.onmessage?.(event));
  createInterface(new Socket({ fd: 3, readable: true, writable: false }))
    .on('line', (line) => events.dispatchEvent(new MessageEvent('message', { data: JSON.parse(line) })))
    // The command has ended.
    .on('close', () => process.exit());
  runInThisContext(readFileSync(file, 'utf8'), { filename: file });
}

printAtOnce();
forbidSignals();
seedRandom(Number(seed));
if (kind === 'worker') runWorkerScript();
else await runModule();
