// What goes into a run and what comes out. All of it is plain data, so code without a user interface can judge by it.
import type { PlayOptions } from '@tetris-elements/bots';
import type { Failure } from '@tetris-elements/bots/hosting';
import type { Placement, Round } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';

/** A description of any JavaScript value. `omitted` counts the characters, items or entries that were too many to keep. */
export type Value =
  | { readonly type: 'undefined' | 'null' | 'promise' }
  | { readonly type: 'boolean'; readonly value: boolean }
  /** Also NaN and Infinity. */
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'string'; readonly value: string; readonly omitted: number }
  | { readonly type: 'array'; readonly items: readonly Value[]; readonly omitted: number }
  | {
      readonly type: 'object';
      readonly entries: readonly (readonly [string, Value])[];
      readonly omitted: number;
    }
  | { readonly type: 'function'; readonly name: string }
  /** An array or object inside itself, and one that is nested too deeply to keep. */
  | { readonly type: 'cycle' | 'too-deep' }
  /** A Map, a Date, a bigint and the like, as a short text. */
  | { readonly type: 'other'; readonly text: string };

/** What went wrong. `problemText` puts it into words. */
export type Problem = Cause & {
  /** Counted from 1. */
  readonly line?: number | undefined;
  /** The error in the browser's or the parser's own words, which are English. */
  readonly detail?: string | undefined;
  /** The lines of the calls that led to `line`, the nearest first. */
  readonly callers?: readonly number[] | undefined;
};

/** A mistake that shows in the text of the code. */
export type Mistake =
  | {
      readonly kind:
        | 'assignment-in-condition'
        | 'reversed-operator'
        | 'empty-body'
        | 'for-in'
        | 'no-effect'
        | 'chained-comparison'
        | 'decimal-comma'
        | 'for-semicolons'
        | 'condition-brackets';
    }
  | { readonly kind: 'not-called' | 'too-few-arguments'; readonly name: string };

export type Cause =
  | Mistake
  | { readonly kind: 'code-too-long' | 'too-many-examples' | 'example-too-large'; readonly limit: number }
  | {
      readonly kind:
        | 'forbidden'
        | 'no-start'
        | 'syntax'
        | 'threw'
        | 'recursion'
        | 'string-character'
        | 'used-too-early'
        | 'module-syntax'
        | 'no-export'
        | 'whole-list';
    }
  | { readonly kind: 'unclosed' | 'unopened' | 'unclosed-text' | 'wrong-quote'; readonly character: string }
  | { readonly kind: 'timeout'; readonly milliseconds: number }
  | {
      readonly kind: 'no-function' | 'unknown-name' | 'unknown-property' | 'not-a-function';
      readonly name: string;
      readonly suggestion?: string | undefined;
    }
  | {
      readonly kind: 'out-of-scope' | 'undeclared' | 'not-a-parameter' | 'not-imported' | 'no-braces';
      readonly name: string;
    }
  | {
      readonly kind: 'no-return' | 'printed-not-returned' | 'not-always-returned' | 'returned-undefined';
      readonly name: string;
    }
  | {
      readonly kind: 'constant' | 'declared-twice' | 'no-value' | 'kept-variable' | 'not-a-list';
      readonly name: string;
    }
  /** One of the ways in which a bot fails in the arena too. */
  | { readonly kind: 'bot'; readonly failure: Failure };

/** A call of the function, and what it must return. Both are JSON values. */
export interface Example {
  readonly args: readonly unknown[];
  readonly returns: unknown;
}

export interface ExamplesTask {
  readonly code: string;
  readonly functionName: string;
  readonly examples: readonly Example[];
}

/** What some code has printed, and what went wrong, if anything. */
export interface Outcome {
  /** Lines without a last line break. Past the limit, a line of `…` stands for what is left out. */
  readonly output: string;
  readonly problem?: Problem | undefined;
}

export interface ExampleResult extends Outcome {
  readonly passed: boolean;
  /** It is missing if the call did not return. If `problem` is missing too, the example was not run. */
  readonly returned?: Value | undefined;
}

/** `output` and `problem` are those of loading the code. After such a problem, and after a timeout, no more examples are run. */
export interface ExamplesRun extends Outcome {
  readonly passed: boolean;
  /** One for each example, in their order. */
  readonly results: readonly ExampleResult[];
}

/** The options of a bot's round. All of them are plain data. */
export interface BotOptions extends Omit<PlayOptions, 'opponent' | 'previews' | 'signal'> {
  readonly opponent?: number;
  /** The milliseconds that a protocol bot is left to think before it is asked. They are added to the time limit. */
  readonly think?: number;
  /** The seed of `Math.random`. By default it follows from the round's seed. */
  readonly randomSeed?: number;
}

export interface BotTask {
  readonly code: string;
  readonly options?: BotOptions | undefined;
}

export interface MoveTask extends BotTask {
  readonly round: Round;
}

export interface Move extends Outcome {
  /** The round when the bot was asked. `viewOf(round)` is what the bot got. */
  readonly round: Round;
  /** One of `placements(round)`. It is missing if the bot failed. */
  readonly placement?: Placement | undefined;
}

/** `output` is that of loading the code. `problem` is what stopped the bot, or else its first mistake. In a lost round it may be a mistake in the text of the code, which no move has. */
export interface BotRun extends Outcome {
  /** It has reached the goal or won the match. In a round without either, it has lasted to the end. */
  readonly won: boolean;
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  /** The round at its end. It is missing if the code did not load. */
  readonly round?: Round | undefined;
  readonly replay: Replay | null;
  /** One for each piece. A move with a placement may have a problem too: a mistake that did not stop the bot. */
  readonly moves: readonly Move[];
}
