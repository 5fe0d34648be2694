import { readFileSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Inbox, moduleBot, readBotSource, type Entrant } from '@tetris-elements/arena';
import { BotFailure, failureOf } from '@tetris-elements/bots/hosting';
import { decodeText } from '@tetris-elements/files';
import type { BotModule } from './module-hooks.js';

/** In megabytes. A bot that needs more loses its round, and not the whole contest. */
const MEMORY_LIMIT = 512;

/** A JavaScript file, run in a thread of its own so that an endless loop can be ended. */
export function moduleEntrant(name: string, path: string, verbose: boolean): Entrant {
  return {
    name,
    async start(_contest, running) {
      const { text: source } = decodeText(readFileSync(path));
      const reading = readBotSource(source);
      if (reading.kind === 'broken') throw new BotFailure(reading.failure);
      if (reading.kind === 'worker') throw new BotFailure({ kind: 'no-function' });

      const worker = new Worker(new URL(/* @vite-ignore */ 'module-thread.js', import.meta.url), {
        workerData: { url: pathToFileURL(realpathSync(path)).href, source } satisfies BotModule,
        stdout: true,
        stderr: true,
        resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT },
      });
      for (const output of [worker.stdout, worker.stderr])
        output.on('data', (text: Buffer) => verbose && process.stderr.write(text));
      const inbox = new Inbox();
      worker.on('message', (message) => inbox.put(message));
      worker.on('error', (error) => inbox.fail(failureOf(error)));
      worker.on('exit', (code) => inbox.fail({ kind: 'ended', detail: `exit ${code}` }));
      running.addEventListener('abort', () => void worker.terminate());
      return moduleBot({ inbox, send: (message) => worker.postMessage(message) });
    },
  };
}
