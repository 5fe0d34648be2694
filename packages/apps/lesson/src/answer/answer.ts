import { ANSWER_LIMITS, type AnswerTask } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/ui/page';
import type { AnswerState, Judgement, TaskKind } from '../kinds/task-kind.js';
import type { Change } from '../progress/drafts.js';
import type { Progress } from '../progress/progress.js';

interface Host {
  readonly context: Presentation;
  report(code: string, message: string): void;
}

export interface Check {
  readonly text: string;
  readonly judgement: Judgement;
  /** Whether the task was not solved before. */
  readonly isFirstSuccess: boolean;
}

/** A text that the pupil can bring back: their solution, or a draft that was replaced as a whole. */
export interface OtherText {
  readonly text: string;
  readonly isSolution: boolean;
}

/** One pupil's work at one task, from arriving there until leaving. It stores the text, has it judged, and records the result. */
export class Answer {
  /** The last check that has ended. */
  checked: Check | null = null;
  isHintShown = false;
  /** Whether the kind's `judge` has failed in the last check. */
  hasJudgeFailed = false;
  /** The pupil's text while it is too long to be stored. */
  tooLongText: string | null = null;

  private readonly progress: Progress;
  private readonly key: string | undefined;
  private readonly generation: number;
  private running: AbortController | null = null;
  private hasEnded = false;
  private isHintCounted = false;

  constructor(
    readonly kind: TaskKind,
    private readonly fields: unknown,
    private readonly lesson: { readonly progress: Progress; publish(): void },
    private readonly host: Host,
  ) {
    this.progress = lesson.progress;
    this.key = lesson.progress.key;
    this.generation = lesson.progress.generation;
  }

  get text(): string | null {
    return this.tooLongText ?? this.progress.draft;
  }

  get otherTexts(): OtherText[] {
    const { solved, answer, draft } = this.progress.record;
    return [draft?.replaced?.[0], solved ? answer : undefined].flatMap((text, index) =>
      text === undefined || text === this.text ? [] : { text, isSolution: index > 0 },
    );
  }

  get state(): AnswerState {
    const { fields, text, checked, edit, check, stop } = this;
    const { starter } = this.progress.task as AnswerTask;
    const { context } = this.host;
    return {
      context,
      fields,
      starter,
      text,
      isChecking: !!this.running,
      checked,
      isReadOnly: false,
      edit,
      check,
      stop,
    };
  }

  /** It is false once the task or the pupil has changed. */
  isCurrent(): boolean {
    const { progress } = this.lesson;
    return (
      !this.hasEnded &&
      progress === this.progress &&
      progress.key === this.key &&
      progress.generation === this.generation
    );
  }

  end(): void {
    this.hasEnded = true;
    this.running?.abort();
  }

  /** Only the first look at the hint counts. */
  readonly toggleHint = (): void => {
    if (!this.isCurrent()) return;
    this.isHintShown = !this.isHintShown;
    if (!this.isHintCounted) this.progress.count('hints');
    this.isHintCounted = true;
    this.lesson.publish();
  };

  restore({ text, isSolution }: OtherText): void {
    this.checked = null;
    this.store(text, isSolution ? 'preset' : 'back');
    this.stop();
  }

  readonly edit: AnswerState['edit'] = (text, options) => {
    this.store(text, options?.isReset ? 'preset' : 'edit');
    this.lesson.publish();
  };

  readonly check = (text: string): void => {
    this.running?.abort();
    this.running = null;
    if (this.store(text)) void this.judge(text);
    this.lesson.publish();
  };

  readonly stop = (): void => {
    this.running?.abort();
    this.running = null;
    this.lesson.publish();
  };

  /** Returns whether the text is now the pupil's draft. */
  private store(text: string, change?: Change): boolean {
    if (!this.isCurrent()) return false;
    if (typeof text !== 'string') throw new TypeError('An answer must be a string.');
    this.tooLongText = text.length > ANSWER_LIMITS.text ? text : null;
    if (this.tooLongText) return false;
    this.progress.saveDraft(text, change);
    return this.isCurrent();
  }

  private async judge(text: string): Promise<void> {
    const { progress, host } = this;
    const { signal } = (this.running = new AbortController());
    this.hasJudgeFailed = false;
    const judgement = await judgeSafely(this.kind, this.fields, text, { signal, context: host.context });
    if (signal.aborted) return;
    this.running = null;
    progress.load();
    if (!this.isCurrent()) return this.lesson.publish();
    if (typeof judgement === 'string') {
      this.checked = null;
      this.hasJudgeFailed = true;
      host.report(
        'kind-failed',
        `The kind "${(progress.task as AnswerTask).kind}" could not judge an answer: ${judgement}`,
      );
    } else {
      const isSolved = judgement.solved && !judgement.isUndecided;
      this.checked = { text, judgement, isFirstSuccess: isSolved && !progress.record.solved };
      if (!judgement.isUndecided) progress.recordAnswer(text, isSolved);
    }
    this.lesson.publish();
  }
}

/** Gives the judgement, or else what has gone wrong in the kind's code. */
export async function judgeSafely(
  kind: TaskKind,
  ...values: Parameters<TaskKind['judge']>
): Promise<Judgement | string> {
  try {
    const judgement = await kind.judge(...values);
    return typeof judgement?.solved === 'boolean' ? judgement : 'Its result has no boolean "solved".';
  } catch (error) {
    return String(error);
  }
}
