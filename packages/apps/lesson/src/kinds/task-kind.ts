import type { FieldsResult, FieldTexts } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/ui/page';

/** A kind of task that the pupil answers with a text. It reads its fields, shows its element and judges an answer. */
export interface TaskKind<Fields = unknown, Result extends Judgement = Judgement> {
  /** The attributes that `read` gets, by their names in camel case. */
  readonly fields: readonly string[];
  read(texts: FieldTexts): FieldsResult<Fields>;
  /** The tag of the element in which the pupil answers. Its property `task` is set to an `AnswerState`. */
  readonly element: string;
  /** Whether that element shows and announces why an answer is not solved. Otherwise the lesson shows the `message`. */
  readonly showsResult?: boolean;
  /** It needs no element, and gives the same result each time, so that a teacher can judge a hand-in again. */
  judge(fields: Fields, answer: string, options: JudgeOptions): Result | Promise<Result>;
  /** Splits an answer into its words and signs, without spacing and comments. With it, a teacher's table marks long answers that are equal. */
  tokens?(answer: string): readonly string[];
}

export interface JudgeOptions {
  /** It aborts when the result is no longer wanted. */
  readonly signal: AbortSignal;
  readonly context: Presentation;
}

/** A kind may add what its element needs to show why. */
export interface Judgement {
  readonly solved: boolean;
  /** One sentence on why it is not solved, in the language of the `context`. */
  readonly message?: string | undefined;
  /** How many of the task's examples or rounds have passed, if it has such. */
  readonly cases?: { readonly passed: number; readonly total: number } | undefined;
  /** The answer could not be judged, as where the page forbids running code. That counts as no try. */
  readonly isUndecided?: boolean | undefined;
  /** It is not solved, and a time limit has ended a run. A busy computer can cause that, so a teacher's table judges it again. */
  readonly isTimedOut?: boolean | undefined;
}

/** What the element of a kind gets. It is a new object after each change. Each task gets a new element. */
export interface AnswerState<Fields = unknown, Result extends Judgement = Judgement> {
  readonly context: Presentation;
  readonly fields: Fields;
  /** It is empty if the task has none. */
  readonly starter: string;
  /** What the pupil has written. It is null until then, and the element shows the starter. */
  readonly text: string | null;
  readonly isChecking: boolean;
  /** The last check that has ended since the element was made. */
  readonly checked: { readonly text: string; readonly judgement: Result } | null;
  /** A teacher looks at the answer, and cannot change it. */
  readonly isReadOnly: boolean;
  /** Stores the text as the pupil's draft. The element calls it after each change. With `isReset` the draft before it is kept too. */
  edit(text: string, options?: { readonly isReset?: boolean }): void;
  /** Stores the text and has it judged, in place of a check that is under way. */
  check(text: string): void;
  /** Ends the check that is under way. */
  stop(): void;
}
