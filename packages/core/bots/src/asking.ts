import type { Placement } from '@tetris-elements/engine';
import { BotFailure, failureOf, shown } from './fault.js';
import type { Bot, BotView } from './view.js';

/** How many milliseconds a bot may think about one piece, unless its host says otherwise. */
export const THINKING_LIMIT = 5000;

/** The placement among the choices with the same cells, spin and hold. `wanted` may be anything. */
export function placementLike<Choice extends Placement>(
  wanted: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  const { cells, spin, hold } = Object(wanted) as Partial<Placement>;
  return choices.find(
    (choice) =>
      choice.hold === hold &&
      choice.spin === spin &&
      choice.cells.every(([x, y], index) => cells?.[index]?.[0] === x && cells[index][1] === y),
  );
}

/** The choice that a bot's answer stands for. Throws a `BotFailure` if there is none. */
export function answerOf<Choice extends Placement>(answer: unknown, choices: readonly Choice[]): Choice {
  if (answer === undefined) throw new BotFailure({ kind: 'no-answer' });
  const choice = placementLike(answer, choices);
  if (!choice) throw new BotFailure({ kind: 'nonsense', answer: shown(answer) });
  return choice;
}

/** Calls a bot. Rejects with whatever it throws, or with a `BotFailure`. */
export async function choiceOf<Choice extends Placement>(
  bot: Bot,
  view: BotView,
  choices: readonly Choice[],
  signal?: AbortSignal,
): Promise<Choice> {
  try {
    return answerOf(await bot(view, signal), choices);
  } catch (thrown) {
    const mayBeTheCause = ['threw', 'no-answer', 'nonsense'].includes(failureOf(thrown).kind);
    const parameter = mayBeTheCause && parameterUsedAsList(bot);
    throw parameter ? new BotFailure({ kind: 'view-as-list', parameter }) : thrown;
  }
}

/** A beginner writes `bot(placements)` without braces, and neither the answer nor the error shows that. */
function parameterUsedAsList(bot: Bot): string | undefined {
  const source = String(bot);
  const name = /^(?:async\b)?\s*(?:function\b[^(]*)?\(?\s*(\w{1,40})\s*(?:[,)]|=>)/.exec(source)?.[1];
  if (!name || /\.placements\b|\bplacements\b[^=;]*\}\s*=/.test(source)) return undefined;
  const asList = String.raw`(?<![.\w])${name}(\[[^'"]|\.(length|at|sort|toSorted|map|filter|find|reduce|forEach)\b)|(\bof |\[\.{3})${name}\b(?!\.)`;
  return new RegExp(asList).test(source) ? name : undefined;
}

/** Rejects if the work takes longer, or with the signal's reason. The work's own signal aborts in both cases. */
export async function withinLimit<Value>(
  work: (signal: AbortSignal) => Value | PromiseLike<Value>,
  failure: Extract<BotFailure['failure'], { milliseconds: number }>,
  signal?: AbortSignal,
): Promise<Value> {
  signal?.throwIfAborted();
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort(signal?.aborted ? signal.reason : new BotFailure(failure));
  const givenUp = new Promise<never>((_, reject) =>
    waiting.signal.addEventListener('abort', () => reject(waiting.signal.reason)),
  );
  const timer = Number.isFinite(failure.milliseconds) ? setTimeout(giveUp, failure.milliseconds) : undefined;
  signal?.addEventListener('abort', giveUp);
  try {
    return await Promise.race([givenUp, work(waiting.signal)]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
}

export interface Question {
  readonly view: BotView;
  /** What the view's placements were copied from. The bot cannot have changed these. */
  readonly choices: readonly Placement[];
  readonly timeLimit: number;
  readonly signal?: AbortSignal | undefined;
}

/** Rejects with whatever the bot throws, or with a `BotFailure`. */
export async function ask(bot: Bot, { view, choices, timeLimit, signal }: Question): Promise<Placement> {
  const stalled = { kind: 'stalled', milliseconds: timeLimit } as const;
  return withinLimit((waiting) => choiceOf(bot, view, choices, waiting), stalled, signal);
}
