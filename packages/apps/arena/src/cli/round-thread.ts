// The script of a thread that plays one round at a time. It starts the bots' processes itself, so their messages pass no other thread.
import { parentPort, workerData } from 'node:worker_threads';
import { playJob, type Contest, type JobResult, type RoundJob } from '../index.js';
import { removeRoundCopies } from './bot-folder.js';
import { processesEnded } from './bot-process.js';
import { participantOf, type Launch } from './launch.js';

export interface ThreadSetup {
  readonly contest: Contest;
  readonly launches: readonly Launch[];
  readonly verbose: boolean;
}

/** What a bot has printed, or the end of a job. A job that was stopped has no result. */
export type ThreadMessage = { readonly printed: string } | { readonly result: JobResult | undefined };

const { contest, launches, verbose } = workerData as ThreadSetup;
const send = (message: ThreadMessage): void => parentPort!.postMessage(message);
const show = verbose ? (printed: string) => send({ printed }) : undefined;
const participants = launches.map((launch) => participantOf('', launch, show));

async function play(job: RoundJob, signal: AbortSignal): Promise<JobResult | undefined> {
  try {
    return await playJob(contest, job, participants, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
    return undefined;
  } finally {
    await processesEnded();
    await removeRoundCopies();
  }
}

let current: AbortController | undefined;
parentPort!.on('message', (message: RoundJob | 'stop') => {
  if (message === 'stop') return current?.abort();
  current = new AbortController();
  void play(message, current.signal).then((result) => send({ result }));
});
