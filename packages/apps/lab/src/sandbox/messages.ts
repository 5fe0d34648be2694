// The messages between the page and a sandbox's worker, besides those that the arena defines for a bot.
import type { Import } from '@tetris-elements/arena';

/** The type of the messages in which a worker sends what its code prints. */
export const OUTPUT_TYPE = 'tetris-elements/output';

/** The type of the message that asks a worker to close itself, and of its answer. */
export const CLOSE_TYPE = 'tetris-elements/close';

/** The type of the message that the page's content policy forbids the worker or its module. */
export const FORBIDDEN_TYPE = 'tetris-elements/forbidden';

/** The type of the messages that help to explain a problem. Each has one of `missing`, `loopLine` and `callers`. */
export const REPORT_TYPE = 'tetris-elements/report';

/** The name of the global function that a loop calls when it repeats very often. */
export const LOOP_REPORTER = '$tetrisReportLoop';

export type LoadMessage = {
  readonly type: 'load';
  readonly source: string;
  readonly imports: readonly Import[];
  /** For `watchProperties`. Without them, nothing is watched. */
  readonly watchedNames?: readonly string[] | undefined;
};

/** The view is in a JSON text, which is much cheaper to pass between threads than objects. */
export type ViewMessage = { readonly type: 'view'; readonly json: string };
