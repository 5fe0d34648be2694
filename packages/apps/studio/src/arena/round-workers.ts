import type { JobResult } from '@tetris-elements/arena';
import { openFrame, Sandbox } from '@tetris-elements/lab/sandbox';
import type { PlayRequest, WorkerMessage } from './round-worker.js';
import script from './round-worker.ts?script';

/** Plays each round in a worker, so that the page's thread limits neither the speed nor the number of cores. */
export class RoundWorkers {
  /** A worker is used again, because its code gets faster as it runs. */
  private readonly idle: Worker[] = [];
  private readonly url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

  /** Resolves when the round's bots have ended. Gives undefined if a sandbox has crashed, or the signal has aborted. */
  async play(request: PlayRequest, signal: AbortSignal): Promise<JobResult | undefined> {
    const worker = this.idle.pop() ?? new Worker(this.url);
    const frames = new Map<number, () => void>();
    let hasFailed = false;
    const ended = new Promise<JobResult | undefined>((resolve) => {
      worker.onmessage = ({ data, ports }: MessageEvent<WorkerMessage>) => {
        if (data.type === 'open-frame') frames.set(data.id, openFrame(data.script, ports[0]!));
        else if (data.type === 'remove-frame') frames.get(data.id)!();
        else resolve(data.result);
      };
      // The round is then played on the page, as after a crash.
      worker.onerror = () => {
        hasFailed = true;
        worker.terminate();
        for (const remove of frames.values()) remove();
        resolve(undefined);
      };
    });
    const stop = (): void => {
      worker.postMessage('stop');
      Sandbox.addPendingStop(ended);
    };
    signal.addEventListener('abort', stop);
    worker.postMessage(request);
    const result = await ended;
    signal.removeEventListener('abort', stop);
    if (!hasFailed) this.idle.push(worker);
    return result;
  }

  /** All rounds must have ended. */
  close(): void {
    for (const worker of this.idle.splice(0)) worker.terminate();
    URL.revokeObjectURL(this.url);
  }
}
