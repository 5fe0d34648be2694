import type { ReactiveController, ReactiveElement } from 'lit';
import { ANSWER_LIMITS, isAnswerTask, type AnswerTask } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/ui/page';
import { registry } from '../kinds/registry.js';
import type { LessonController } from '../lesson-controller.js';
import { readFields } from '../source/check-kinds.js';
import { Answer } from './answer.js';

interface Host extends ReactiveElement {
  readonly context: Presentation;
  report(code: string, message: string): void;
}

/** Holds the answer to the current task, and ends it when the task or the pupil changes. */
export class AnswerController implements ReactiveController {
  private answer: Answer | null = null;

  constructor(
    private readonly host: Host,
    private readonly lesson: LessonController,
  ) {
    host.addController(this);
  }

  /** It is undefined unless the current task is answered with a text. */
  get task(): AnswerTask | undefined {
    const { task } = this.lesson.progress;
    return task && isAnswerTask(task) ? task : undefined;
  }

  /** It is null without such a task, and while its kind is not defined. */
  get current(): Answer | null {
    if (this.answer && !this.answer.isCurrent()) this.reset();
    return (this.answer ??= this.begin());
  }

  hostDisconnected(): void {
    this.answer?.stop();
  }

  /** Carries out the command `answer`. */
  send(text: unknown): void {
    const refuse = (reason: string): void =>
      this.host.report('invalid-command', `The answer command${reason}.`);
    if (typeof text !== 'string') return refuse('’s text is not a string');
    if (text.length > ANSWER_LIMITS.text)
      return refuse(`’s text has more than ${ANSWER_LIMITS.text} characters`);
    if (this.task) this.lesson.unlock();
    const { task, current } = this;
    if (!task || !this.host.isConnected) refuse(' needs a current task that is answered with a text');
    else if (!current) refuse(` needs the kind "${task.kind}", which is not defined`);
    else current.check(text);
  }

  /** Ends the check that is under way. The task then gets a new element. */
  reset(): void {
    this.answer?.end();
    this.answer = null;
  }

  private begin(): Answer | null {
    const { task, host, lesson } = this;
    const kind = task && registry.kinds.get(task.kind);
    const read = kind && readFields(kind, task.fields);
    return read?.ok ? new Answer(kind!, read.value, lesson, host) : null;
  }
}
