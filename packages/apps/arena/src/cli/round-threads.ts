import { on, setMaxListeners } from 'node:events';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import { printable, type JobResult, type RoundJob } from '../index.js';
import { watchFreeMemory } from './memory-watch.js';
import type { ThreadMessage, ThreadSetup } from './round-thread.js';

const SCRIPT = new URL(/* @vite-ignore */ 'round-thread.js', import.meta.url);

/** Plays each round in a thread. Building the views is about half of a round's work, so one thread could not keep many cores busy. */
export class RoundThreads {
  private readonly idle: Worker[] = [];

  constructor(private readonly setup: ThreadSetup) {}

  /** Settles once the job's bots have ended. A job that is not alone gives no result if the computer's memory runs low. */
  async play(job: RoundJob, signal: AbortSignal): Promise<JobResult | undefined> {
    const thread = this.idle.pop() ?? new Worker(SCRIPT, { workerData: this.setup, env: SHARE_ENV });
    const stop = (): void => thread.postMessage('stop');
    const playing = new AbortController();
    // All jobs listen to one signal, and Node warns of a leak at the eleventh listener.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', stop, { signal: playing.signal });
    if (!job.alone) watchFreeMemory(stop, playing.signal);
    thread.postMessage(job);
    try {
      const result = await resultFrom(thread);
      this.idle.push(thread);
      return result;
    } finally {
      playing.abort();
    }
  }

  /** Call it when no job runs. */
  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((thread) => thread.terminate()));
  }
}

/** Shows what the bots print until the job ends. Rejects if the thread fails. */
async function resultFrom(thread: Worker): Promise<JobResult | undefined> {
  for await (const [message] of on(thread, 'message') as AsyncIterable<[ThreadMessage]>) {
    if ('result' in message) return message.result;
    process.stderr.write(printable(message.printed));
  }
  return undefined;
}
