// The script of a worker that plays rounds: it runs the engine and the built-in bot, and asks the bots in their sandboxes.
import {
  playJob,
  type Contest,
  type JobResult,
  type Participant,
  type RoundJob,
} from '@tetris-elements/arena';
import { BotSandbox, type openFrame } from '@tetris-elements/lab/sandbox';
import { participantOf } from './bot-participant.js';
import type { BotRecord } from './records.js';

export interface PlayRequest {
  readonly contest: Contest;
  readonly job: RoundJob;
  /** In the order of the job's players. */
  readonly bots: readonly BotRecord[];
}

export type WorkerMessage =
  | { readonly type: 'open-frame'; readonly id: number; readonly script: string }
  | { readonly type: 'remove-frame'; readonly id: number }
  /** The bots have ended. There is no result if the round was stopped or a sandbox has crashed. */
  | { readonly type: 'ended'; readonly result: JobResult | undefined };

const send = (message: WorkerMessage, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

let frameCount = 0;
let stopping = new AbortController();

const askForFrame: typeof openFrame = (script, port) => {
  const id = frameCount++;
  send({ type: 'open-frame', id, script }, [port]);
  return () => send({ type: 'remove-frame', id });
};

async function play({ contest, job, bots }: PlayRequest, signal: AbortSignal): Promise<void> {
  const sandboxes: BotSandbox[] = [];
  const participants: Record<number, Participant> = {};
  for (const [seat, bot] of bots.entries()) {
    participants[job.players[seat]!] = participantOf(bot, (settings, _running, round) => {
      const sandbox = new BotSandbox(bot.source, settings, {
        ...round,
        openFrame: askForFrame,
        isDirect: true,
      });
      sandboxes.push(sandbox);
      return sandbox.started;
    });
  }
  const result = await playJob(contest, job, participants, signal).catch((error: unknown) => {
    if (!signal.aborted) reportError(error);
    return undefined;
  });
  const stops = await Promise.all(sandboxes.map((sandbox) => sandbox.stop()));
  send({ type: 'ended', result: stops.some(({ hasCrashed }) => hasCrashed) ? undefined : result });
}

addEventListener('message', ({ data }: MessageEvent<PlayRequest | 'stop'>) => {
  if (data === 'stop') return stopping.abort();
  stopping = new AbortController();
  void play(data, stopping.signal);
});
