import type { Placement } from '@tetris-elements/engine';
import { BotFailure, failureOf, stringify } from './fault.js';
import type { Bot, BotView } from './view.js';

/** The default for the milliseconds that a bot may take to answer. */
export const TIME_LIMIT_PER_MOVE = 5000;

/** Finds the choice with the same cells, spin and hold. `wanted` may be any value. */
export function findPlacement<Choice extends Placement>(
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

/** Finds the choice that matches a bot's answer. Throws a `BotFailure` if there is none. */
export function placementFromAnswer<Choice extends Placement>(
  answer: unknown,
  choices: readonly Choice[],
): Choice {
  if (answer === undefined) throw new BotFailure({ kind: 'no-answer' });
  const choice = findPlacement(answer, choices);
  if (!choice) throw new BotFailure({ kind: 'nonsense', answer: stringify(answer) });
  return choice;
}

/** Calls a bot. Rejects with whatever it throws, or with a `BotFailure`. */
export async function callBot<Choice extends Placement>(
  bot: Bot,
  view: BotView,
  choices: readonly Choice[],
  signal?: AbortSignal,
): Promise<Choice> {
  try {
    return placementFromAnswer(await bot(view, signal), choices);
  } catch (thrown) {
    const mayBeTheCause = ['threw', 'no-answer', 'nonsense'].includes(failureOf(thrown).kind);
    const parameter = mayBeTheCause && parameterUsedAsList(bot);
    throw parameter ? new BotFailure({ kind: 'view-as-list', parameter }) : thrown;
  }
}

/** Beginners write `bot(placements)` without braces. Neither the answer nor the error shows that, so this reads the bot's source. */
function parameterUsedAsList(bot: Bot): string | undefined {
  const source = String(bot);
  const name = /^(?:async\b)?\s*(?:function\b[^(]*)?\(?\s*(\w{1,40})\s*(?:[,)]|=>)/.exec(source)?.[1];
  if (!name || /\.placements\b|\bplacements\b[^=;]*\}\s*=/.test(source)) return undefined;
  const asList = String.raw`(?<![.\w])${name}(\[[^'"]|\.(length|at|sort|toSorted|map|filter|find|reduce|forEach)\b)|(\bof |\[\.{3})${name}\b(?!\.)`;
  return new RegExp(asList).test(source) ? name : undefined;
}

/** Rejects with the failure after its milliseconds, or with the signal's reason. The work's own signal aborts in both cases. */
export async function withTimeLimit<Value>(
  work: (signal: AbortSignal) => Value | PromiseLike<Value>,
  failure: Extract<BotFailure['failure'], { milliseconds: number }>,
  signal?: AbortSignal,
): Promise<Value> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort(signal?.aborted ? signal.reason : new BotFailure(failure));
  const aborted = new Promise<never>((_, reject) =>
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason)),
  );
  const timer = Number.isFinite(failure.milliseconds) ? setTimeout(abort, failure.milliseconds) : undefined;
  signal?.addEventListener('abort', abort);
  try {
    return await Promise.race([aborted, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Calls a bot with a time limit. `choices` are the originals of the view's placements, which the bot cannot change. */
export function askBot(
  bot: Bot,
  view: BotView,
  choices: readonly Placement[],
  milliseconds: number,
  signal?: AbortSignal,
): Promise<Placement> {
  return withTimeLimit(
    (limited) => callBot(bot, view, choices, limited),
    { kind: 'stalled', milliseconds },
    signal,
  );
}
