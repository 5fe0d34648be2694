import { builtInBot, type Bot } from '@tetris-elements/bots';
import { withinLimit } from '@tetris-elements/bots/hosting';
import type { Contest } from './contest.js';

/** The milliseconds that a bot has to get ready. A Java program needs some. */
const START_LIMIT = 10_000;

/** A bot that is started anew for each round, so that nothing of one round can spoil the next. */
export interface Entrant {
  readonly name: string;
  /** It runs until the signal aborts. Rejects with a `BotFailure` if it cannot play. */
  start(contest: Contest, running: AbortSignal): Promise<Bot>;
}

export function builtInEntrant(name: string, level: number): Entrant {
  return { name, start: () => Promise.resolve(builtInBot(level)) };
}

export function startInTime(entrant: Entrant, contest: Contest, running: AbortSignal): Promise<Bot> {
  return withinLimit(
    () => entrant.start(contest, running),
    { kind: 'silent', milliseconds: START_LIMIT },
    running,
  );
}

/** For a person's matches: the entrant starts when it is first asked, and again after each failure. */
export function onCall(entrant: Entrant, contest: Contest, wanted: AbortSignal): Bot {
  let run: { readonly bot: Promise<Bot>; readonly stop: AbortController } | undefined;
  let lastAnswer: Promise<unknown> = Promise.resolve();
  wanted.addEventListener('abort', () => run?.stop.abort());

  const answer: Bot = async (view) => {
    wanted.throwIfAborted();
    const stop = run?.stop ?? new AbortController();
    run ??= { bot: startInTime(entrant, contest, stop.signal), stop };
    try {
      const bot = await run.bot;
      const stalled = { kind: 'stalled', milliseconds: contest.timeLimit + contest.think } as const;
      return await withinLimit(() => bot(view), stalled, stop.signal);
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
