import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '@tetris-elements/ui/page';
import type { BotOptions } from './run/index.js';

/** A container that runs other bots too, as the arena does, gives the lab one of these. Its code has no starter, and so no Reset. */
export interface Supervisor {
  /** They replace the round attributes. */
  readonly options: BotOptions;
  /** No code may run at present. */
  readonly isBlocked: boolean;
  /** Calls `run` when code may run. The controller stops the run. */
  supervise<Value>(run: () => Promise<Value>, controller: AbortController): Promise<Value>;
}

interface Host extends ReactiveControllerHost {
  readonly supervisor?: Supervisor | undefined;
}

/** Has one run at a time, and ends it when its host leaves the page. */
export class RunController {
  private current?: AbortController | undefined;

  constructor(private readonly host: Host) {
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.stop()));
  }

  get isRunning(): boolean {
    return this.current !== undefined;
  }

  /** Passes the work's value to `keep`, unless the run is stopped or replaced. It then gives undefined. */
  async run<Value, Kept>(
    work: (signal: AbortSignal) => Promise<Value>,
    keep: (value: Value) => Kept,
  ): Promise<Kept | undefined> {
    const { supervisor } = this.host;
    if (supervisor?.isBlocked) return undefined;
    this.stop();
    const controller = (this.current = new AbortController());
    const { signal } = controller;
    const start = (): Promise<Value> => work(signal);
    try {
      const value = await (supervisor ? supervisor.supervise(start, controller) : start());
      signal.throwIfAborted();
      return keep(value);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.current === controller) this.current = undefined;
      this.host.requestUpdate();
    }
  }

  stop(): void {
    this.current?.abort();
    this.current = undefined;
    this.host.requestUpdate();
  }
}
