import { builtInBot, type Bot } from '@tetris-elements/bots';
import { BotFailure, withTimeLimit, type Failure } from '@tetris-elements/bots/hosting';
import { seedOf } from '@tetris-elements/engine';
import type { Contest } from './contest.js';

/** The milliseconds that a bot has to get ready. A Java program needs some. */
const START_LIMIT = 10_000;

/** What a bot is given for one round, besides the contest. */
export interface RoundContext {
  /** For `seedRandom`. It is the same for all bots of a round. */
  readonly randomSeed: number;
  /** Takes what the bot prints. The end of it is recorded if the bot fails. */
  print(text: string): void;
}

/** A bot that is ready to play. `timeoutFailure` gives a more exact reason than "stalled" for a late answer. */
export type StartedBot = Bot & { readonly timeoutFailure?: () => Failure };

/** A bot that is started anew for each round, so that nothing of one round can spoil the next. */
export interface Participant {
  readonly name: string;
  /** It runs until the signal aborts. Rejects with a `BotFailure` if it cannot play. */
  start(contest: Contest, running: AbortSignal, round: RoundContext): Promise<StartedBot>;
  /** Resolves when `print` has got all that the bot has printed so far. Without it, that is assumed after the next task. */
  readOutput?(this: void): Promise<void>;
}

export function builtInParticipant(name: string, level: number): Participant {
  return { name, start: () => Promise.resolve(builtInBot(level)) };
}

export function randomSeedOf({ seed }: Contest, round: number): number {
  return seedOf(`random ${round} ${seed}`);
}

/** Starts a bot within the time to start, and gives a bot that fails when the time for a move is up. */
export async function startWithTimeLimits(
  participant: Participant,
  contest: Contest,
  running: AbortSignal,
  round: RoundContext,
): Promise<Bot> {
  const silent = { kind: 'silent', milliseconds: START_LIMIT } as const;
  const bot = await withTimeLimit(() => participant.start(contest, running, round), silent, running);
  return withMoveLimit(bot, contest.timeLimit + contest.think, running);
}

/** Gives a bot that fails when the milliseconds for a move are up. */
export function withMoveLimit(bot: StartedBot, milliseconds: number, running?: AbortSignal): Bot {
  const stalled = { kind: 'stalled', milliseconds } as const;
  return (view) =>
    withTimeLimit((waiting) => bot(view, waiting), stalled, running).catch((thrown: unknown) => {
      const isLate = thrown instanceof BotFailure && thrown.failure === stalled;
      throw isLate && bot.timeoutFailure ? new BotFailure(bot.timeoutFailure()) : thrown;
    });
}

/** For a person's matches: the bot starts when it is first asked, and again after each failure. */
export function startOnDemand(participant: Participant, contest: Contest, signal: AbortSignal): Bot {
  const round = { randomSeed: randomSeedOf(contest, 1), print: () => {} };
  let run: { readonly bot: Promise<Bot>; readonly stop: AbortController } | undefined;
  let lastAnswer: Promise<unknown> = Promise.resolve();
  signal.addEventListener('abort', () => run?.stop.abort());

  const answer: Bot = async (view) => {
    signal.throwIfAborted();
    const stop = run?.stop ?? new AbortController();
    run ??= { bot: startWithTimeLimits(participant, contest, stop.signal, round), stop };
    try {
      const bot = await run.bot;
      return await bot(view);
    } catch (failure) {
      stop.abort();
      run = undefined;
      throw failure;
    }
  };
  // A pause cancels a request. Requests wait for each other, so that its answer is not taken for the next one's.
  return (view) => {
    const ownAnswer = lastAnswer.then(() => answer(view));
    lastAnswer = ownAnswer.catch(() => undefined);
    return ownAnswer;
  };
}
