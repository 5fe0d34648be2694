// Runs one answer through its kind. Only one runs at a time, so that none takes another's time or is blamed for its crash.
import * as v from 'valibot';
import type { AnswerTask } from '@tetris-elements/formats';
import { Sandbox } from '@tetris-elements/lab/sandbox';
import { registry, type Judgement, type TaskKind } from '@tetris-elements/lesson/kinds';
import type { Presentation } from '@tetris-elements/ui/page';
import { textKey } from '../lessons/text-key.js';
import { CrashNotes } from '../storage/index.js';

const CRASH_NOTES = new CrashNotes(
  'tetris-elements/studio/running-answer-1',
  v.object({ answer: v.string() }),
);

export type KindFields = Pick<AnswerTask, 'kind' | 'fields'>;

/** Why an answer was not run. */
export type NotRun = 'unknown-kind' | 'bad-task' | 'crashed';

/** The result after an error or an abort. It lacks what a kind adds to its own judgements. */
export const NO_JUDGEMENT: Judgement = { solved: false, isUndecided: true };

interface RunnerHost {
  context(): Presentation;
  /** Resolves when all is stored that a crash must not lose. */
  stored(): Promise<unknown>;
  hasCrashed(answerId: string): boolean;
  noteCrash(answerId: string): void;
}

/** It names an answer in storage without holding its text. Saved tables have the length first. */
export function answerIdOf(text: string): string {
  return textKey(text).split('-').reverse().join('-');
}

export function readKind(task: KindFields): { kind: TaskKind; fields: unknown } | NotRun {
  const kind = registry.kinds.get(task.kind);
  if (!kind) return 'unknown-kind';
  const fields = kind.read(task.fields);
  return fields.ok ? { kind, fields: fields.value } : 'bad-task';
}

export class AnswerRunner {
  private queue?: Promise<unknown>;

  constructor(private readonly host: RunnerHost) {}

  /** Waits for its turn. It never rejects. */
  run(task: KindFields, text: string, signal: AbortSignal): Promise<Judgement | NotRun> {
    this.queue ??= CRASH_NOTES.take().then((note) => note && this.host.noteCrash(note.answer));
    const ended = new AbortController();
    const result = this.queue
      .then(() => this.runNow(task, text, signal, ended.signal))
      .catch(() => NO_JUDGEMENT);
    // Busy code can still fill the memory while it is being stopped.
    this.queue = result.then(() => Sandbox.pendingStops()).then(() => ended.abort());
    return result;
  }

  private async runNow(
    task: KindFields,
    text: string,
    signal: AbortSignal,
    ended: AbortSignal,
  ): Promise<Judgement | NotRun> {
    const read = readKind(task);
    if (typeof read === 'string') return read;
    await this.host.stored();
    const answer = answerIdOf(text);
    if (this.host.hasCrashed(answer)) return 'crashed';
    signal.throwIfAborted();
    CRASH_NOTES.writer(ended)({ answer });
    return new Promise((resolve, reject) => {
      const options = { signal, context: this.host.context() };
      Promise.resolve(read.kind.judge(read.fields, text, options)).then(resolve, reject);
      // A kind that ignores the signal must not hold up the other answers. One that obeys it stops its sandbox first.
      signal.addEventListener('abort', () => setTimeout(reject), { signal: ended });
    });
  }
}
