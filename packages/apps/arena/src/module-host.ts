import type { Bot, BotView } from '@tetris-elements/bots';
import { BotFailure, callBot, failureOf, type Failure } from '@tetris-elements/bots/hosting';
import type { Message } from './connection.js';

/**
 * Runs in a worker or a process, as the other end of `moduleBot`. It loads a bot's module, and gives the function that answers a view.
 *
 * @param fileName What a stack trace calls the module.
 * @param explain Names the cause of an error that only this host knows.
 */
export async function loadBotModule(
  url: string,
  fileName: string,
  send: (message: Message) => void,
  explain?: (thrown: unknown) => Failure | undefined,
): Promise<(view: BotView) => Promise<void>> {
  const report = (thrown: unknown): void =>
    send({ type: 'failure', failure: explain?.(thrown) ?? failureIn(fileName, thrown) });
  let bot: Bot;
  try {
    // eslint-disable-next-line no-restricted-syntax -- The module is the user's own, and it is on this computer.
    bot = ((await import(/* @vite-ignore */ url)) as { default: Bot }).default;
    if (typeof bot !== 'function') throw new BotFailure({ kind: 'no-function' });
    send({ type: 'loaded' });
  } catch (thrown) {
    report(thrown);
  }
  return async (view) => {
    // A copy, taken before the bot can change its view.
    const choices = view.placements.map(({ cells, spin, hold }) => ({
      cells: [...cells],
      spin,
      hold,
      actions: [],
    }));
    try {
      send({ type: 'answer', placement: await callBot(bot, view, choices) });
    } catch (thrown) {
      report(thrown);
    }
  };
}

export function failureIn(fileName: string, thrown: unknown): Failure {
  const failure = failureOf(thrown);
  const line = lineIn(fileName, thrown);
  return failure.kind === 'threw' && line ? { ...failure, line } : failure;
}

/** The last line of this file that ran before an error was made. */
export function lineIn(fileName: string, thrown: unknown): number | undefined {
  const afterName = thrown instanceof Error && thrown.stack?.split(`${fileName}:`)[1];
  return (afterName && parseInt(afterName)) || undefined;
}
