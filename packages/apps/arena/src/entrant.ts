import { builtInBot, type Bot } from '@tetris-elements/bots';
import { BotFailure, withinLimit, type Failure } from '@tetris-elements/bots/hosting';
import { seedOf } from '@tetris-elements/engine';
import type { Contest } from './contest.js';

/** The milliseconds that a bot has to get ready. A Java program needs some. */
const START_LIMIT = 10_000;

/** What a bot is given for one round, besides the contest. */
export interface RoundContext {
  /** For `seedRandom`. It is the same for all bots of a round. */
  readonly randomSeed: number;
  /** Takes what the bot prints. The end of it is kept if the bot fails. */
  print(text: string): void;
}

/** A bot that is ready to play. It may know a better reason than "stalled" for an answer that is late. */
export type StartedBot = Bot & { readonly whyLate?: () => Failure };

/** A bot that is started anew for each round, so that nothing of one round can spoil the next. */
export interface Entrant {
  readonly name: string;
  /** It runs until the signal aborts. Rejects with a `BotFailure` if it cannot play. */
  start(contest: Contest, running: AbortSignal, round: RoundContext): Promise<StartedBot>;
}

export function builtInEntrant(name: string, level: number): Entrant {
  return { name, start: () => Promise.resolve(builtInBot(level)) };
}

export function randomSeedOf({ seed }: Contest, round: number): number {
  return seedOf(`random ${round} ${seed}`);
}

/** Starts an entrant within the time to start, and gives a bot that fails when the time for a move is up. */
export async function startInTime(
  entrant: Entrant,
  contest: Contest,
  running: AbortSignal,
  round: RoundContext,
): Promise<Bot> {
  const silent = { kind: 'silent', milliseconds: START_LIMIT } as const;
  const bot = await withinLimit(() => entrant.start(contest, running, round), silent, running);
  const stalled = { kind: 'stalled', milliseconds: contest.timeLimit + contest.think } as const;
  return (view) =>
    withinLimit((waiting) => bot(view, waiting), stalled, running).catch((thrown: unknown) => {
      const isLate = thrown instanceof BotFailure && thrown.failure === stalled;
      throw isLate && bot.whyLate ? new BotFailure(bot.whyLate()) : thrown;
    });
}

/** For a person's matches: the entrant starts when it is first asked, and again after each failure. */
export function onCall(entrant: Entrant, contest: Contest, wanted: AbortSignal): Bot {
  const round = { randomSeed: randomSeedOf(contest, 1), print: () => {} };
  let run: { readonly bot: Promise<Bot>; readonly stop: AbortController } | undefined;
  let lastAnswer: Promise<unknown> = Promise.resolve();
  wanted.addEventListener('abort', () => run?.stop.abort());

  const answer: Bot = async (view) => {
    wanted.throwIfAborted();
    const stop = run?.stop ?? new AbortController();
    run ??= { bot: startInTime(entrant, contest, stop.signal, round), stop };
    try {
      const bot = await run.bot;
      return await bot(view);
    } catch (failure) {
      stop.abort();
      run = undefined;
      throw failure;
    }
  };
  // A pause drops a question, and its answer must not be taken for that of the next.
  return (view) => {
    const ownAnswer = lastAnswer.then(() => answer(view));
    lastAnswer = ownAnswer.catch(() => undefined);
    return ownAnswer;
  };
}

/** A second bot of the same name becomes `Ada (2)`. */
export function withDistinctNames<Named extends { readonly name: string }>(
  entrants: readonly Named[],
): Named[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let number = 2; taken.has(name); number++) name = `${entrant.name} (${number})`;
    taken.add(name);
    return { ...entrant, name };
  });
}
