import * as v from 'valibot';
import { Sandbox } from '@tetris-elements/lab/sandbox';
import type { Presentation } from '@tetris-elements/ui/page';
import { Observable } from '../observable.js';
import { CrashNotes } from '../storage/index.js';
import type { EditedAnswerTask } from './edited-answer-task.js';
import { isAnswered, validate, type EditedTask } from './edited-task.js';
import { runBotTask } from './run-bot-task.js';
import { runCodeTask } from './run-code-task.js';
import { READY, type SolutionReport } from './solution-report.js';
import type { TaskStatus } from './task-status.js';
import { textKey } from './text-key.js';

/** The milliseconds without a change after which a run begins. */
const TYPING_PAUSE = 600;

const CRASH_NOTES = new CrashNotes(
  'tetris-elements/studio/running-solution-1',
  v.object({ run: v.string() }),
);

/** Runs the solutions and starters of code and bot tasks, one task at a time and in the background. */
export class SolutionRunner extends Observable {
  private context?: Presentation;
  private readonly reports = new Map<string, SolutionReport>();
  /** The key of the run that has crashed the tab. */
  private crashed?: string | undefined;
  /** The note stays until the next run, so that a second reload runs nothing either. */
  private readonly noteRead = CRASH_NOTES.take(() => true).then((note) => {
    this.crashed = note?.run;
    if (note) this.notify();
  });
  /** After a crash nothing runs until the teacher asks for it, so that the code can be corrected first. */
  private isPaused = false;
  private wanted: readonly EditedAnswerTask[] = [];
  private current?: { readonly key: string; readonly stop: AbortController } | undefined;

  /** The report on a bot has sentences in the language of its run. */
  setContext(context: Presentation): void {
    const isOtherLanguage = context.t.lang !== this.context?.t.lang;
    this.context = context;
    if (!isOtherLanguage) return;
    this.reports.clear();
    this.current?.stop.abort();
    this.current = undefined;
    this.runNext(TYPING_PAUSE);
  }

  reportOf(task: EditedTask): SolutionReport | undefined {
    return this.reports.get(runKeyOf(task));
  }

  statusOf(task: EditedAnswerTask): TaskStatus {
    const key = runKeyOf(task);
    const { problem } = validate(task);
    const report = this.reports.get(key);
    if (problem && !key) return { status: 'unfinished', problem };
    if (report) return problem && report.status !== 'failed' ? { status: 'unfinished', problem } : report;
    if (!this.wanted.includes(task)) return problem ? { status: 'unfinished', problem } : READY;
    return { status: this.isPaused || key === this.crashed ? 'paused' : 'checking' };
  }

  /** Runs the selected task, and every other that waits for its expected values. It stops a run for any other task. */
  check(selected: EditedTask | undefined, tasks: readonly EditedTask[]): void {
    const waiting = tasks.filter((task) => validate(task).problem?.code === 'not-run');
    this.wanted = [selected ?? [], waiting].flat().filter(isAnswered).filter(runKeyOf);
    if (selected && runKeyOf(selected) === this.crashed) this.isPaused = true;
    this.runNext(TYPING_PAUSE);
  }

  /** Runs the selected task at once, also if it has run before. */
  runNow(selected: EditedTask): void {
    const key = runKeyOf(selected);
    this.isPaused = false;
    if (key === this.crashed) this.crashed = undefined;
    this.reports.delete(key);
    this.current?.stop.abort();
    this.current = undefined;
    this.runNext(0);
    this.notify();
  }

  private runNext(delay: number): void {
    const isDue = (key: string): boolean => !this.isPaused && !this.reports.has(key) && key !== this.crashed;
    const task = this.wanted.find((each) => isDue(runKeyOf(each)));
    if (task && runKeyOf(task) === this.current?.key) return;
    this.current?.stop.abort();
    this.current = task && { key: runKeyOf(task), stop: new AbortController() };
    if (!task) return;
    const { signal } = this.current!.stop;
    const timer = setTimeout(() => void this.run(task, signal), delay);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  private async run(task: EditedAnswerTask, signal: AbortSignal): Promise<void> {
    const key = runKeyOf(task);
    await this.noteRead;
    if (signal.aborted) return;
    const ended = new AbortController();
    CRASH_NOTES.writer(ended.signal)({ run: key });
    try {
      const report = await (task.kind === 'code'
        ? runCodeTask(task, signal)
        : runBotTask(task, { signal, context: this.context! }));
      signal.throwIfAborted();
      this.reports.set(key, report);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    } finally {
      // Busy code can still fill the memory while it is being stopped.
      void Sandbox.pendingStops().then(() => ended.abort());
    }
    this.runNext(0);
    this.notify();
  }
}

const runKeys = new WeakMap<EditedTask, string>();

/** Names all that a task's report follows from. It is empty if the task has nothing to run yet. */
export function runKeyOf(task: EditedTask): string {
  if (!runKeys.has(task)) {
    const inputs = isAnswered(task) && inputsOf(task);
    runKeys.set(task, inputs ? textKey(JSON.stringify(inputs)) : '');
  }
  return runKeys.get(task)!;
}

function inputsOf(task: EditedAnswerTask): unknown[] | false {
  const { kind, solution, starter, fields, further, calls, furtherCalls, givenExamples } = task;
  const { problem } = validate(task);
  if (problem && problem.code !== 'not-run') return false;
  if (kind === 'bot') return [solution, starter, fields, further];
  return kind === 'code' && [solution, starter, calls, furtherCalls, givenExamples];
}
