import type { ReactiveControllerHost } from 'lit';
import type { Round } from '@tetris-elements/engine';
import { whileConnected } from '@tetris-elements/ui/page';
import { firstProblemOf } from './result.js';
import { runMove, type BotOptions, type Move, type Problem } from './run/index.js';
import { runTask, taskOf, type FinishedRun, type Task } from './task.js';

/** Is given by a container that runs other bots too, as the arena does. Its code has no starter, and so no Reset. */
export interface Supervisor {
  /** They replace the round attributes. */
  readonly options: BotOptions;
  /** No code may run at present. */
  readonly isBlocked: boolean;
  /** Calls `run` when code may run. The controller stops the run. */
  supervise<Value>(run: () => Promise<Value>, controller: AbortController): Promise<Value>;
}

interface Host extends ReactiveControllerHost {
  readonly code: string;
  readonly supervisor?: Supervisor | undefined;
}

export type RunStatus = 'idle' | 'running' | 'finished' | 'stopped';

/** Has one run at a time, and keeps what the last one gave. */
export class RunController {
  task = taskOf({});
  status: RunStatus = 'idle';
  finished?: FinishedRun | undefined;
  /** Of the last run, or of a position that was run again after it. */
  problem?: Problem | undefined;

  private current?: AbortController | undefined;

  constructor(private readonly host: Host) {
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.stop()));
  }

  /** A result belongs to its task, so another task clears it. */
  setTask(task: Task): void {
    if (isSameTask(task, this.task)) return;
    this.task = task;
    this.clear();
  }

  run(): Promise<FinishedRun | undefined> {
    const { task } = this;
    return this.runAlone(
      (code, signal) => runTask(task, code, signal),
      (finished) => firstProblemOf((this.finished = finished)),
    );
  }

  /** Runs a bot on one position. */
  rerun(round: Round): Promise<Move | undefined> {
    const { task } = this;
    return this.runAlone(
      (code, signal) => runMove({ ...task, code, round }, signal),
      (move) => move.problem,
    );
  }

  stop(): void {
    if (this.status !== 'running') return;
    this.current?.abort();
    this.setStatus('stopped');
  }

  clear(): void {
    this.current?.abort();
    this.finished = this.problem = undefined;
    this.setStatus('idle');
  }

  /**
   * Gives undefined if the run is stopped or replaced.
   *
   * @param keep Is called with any other run's value, and gives its problem.
   */
  private async runAlone<Value>(
    run: (code: string, signal: AbortSignal) => Promise<Value>,
    keep: (value: Value) => Problem | undefined,
  ): Promise<Value | undefined> {
    const { code, supervisor } = this.host;
    if (supervisor?.isBlocked) return undefined;
    this.current?.abort();
    const controller = (this.current = new AbortController());
    const { signal } = controller;
    const start = (): Promise<Value> => run(code, signal);
    this.problem = undefined;
    this.setStatus('running');
    try {
      const value = await (supervisor ? supervisor.supervise(start, controller) : start());
      signal.throwIfAborted();
      const problem = keep(value);
      // After an edit during the run, its line could be another one.
      if (code === this.host.code) this.problem = problem;
      this.setStatus('finished');
      return value;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.current === controller && this.status === 'running') this.setStatus('stopped');
    }
  }

  private setStatus(status: RunStatus): void {
    this.status = status;
    this.host.requestUpdate();
  }
}

/** Examples can be long, and keep their identity until their attribute changes. */
function isSameTask(one: Task, other: Task): boolean {
  if (one.kind === 'code' && other.kind === 'code')
    return one.functionName === other.functionName && one.examples === other.examples;
  return one.kind === other.kind && JSON.stringify(one) === JSON.stringify(other);
}
