// How a round is finished after a crash. A bot loses by a crash only if no other bot was running at the time.
import type { JobResult, Participant } from '@tetris-elements/arena';
import { builtInBot, type Bot } from '@tetris-elements/bots';
import { BotFailure } from '@tetris-elements/bots/hosting';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import type { BotRunner } from './bot-runner.js';
import type { RunningBots } from './crash-note.js';

/** A timer needs time to fill the memory. A bot that is tested alone runs twice as long as the match did, and this many milliseconds more. */
const EXTRA_TEST_TIME = 2000;

interface RoundSetup {
  readonly runner: BotRunner;
  readonly participants: readonly Participant[];
  /** The index of the round in its contest. */
  readonly index: number;
  readonly play: (participants: readonly Participant[]) => Promise<JobResult>;
}

/** What is known of the tab's crashes in this round, before the page was loaded again. */
interface EarlierCrashes {
  /** The bots that have crashed the tab alone. */
  readonly crashedBots: readonly number[];
  /** The two bots that were running, if it was not only one. */
  readonly suspects?: RunningBots | undefined;
}

/**
 * Plays a round until it ends without a crash. A bot that has crashed alone loses it without being started again.
 * Gives undefined for a match that has crashed twice although neither of its bots does so alone.
 */
export async function playDespiteCrashes(
  setup: RoundSetup,
  { crashedBots, suspects }: EarlierCrashes,
): Promise<JobResult | undefined> {
  const { runner, index, play } = setup;
  const participants = setup.participants.map((each, at) =>
    crashedBots.includes(at) ? crashedParticipant(each, '') : each,
  );
  let isRepeat = false;
  for (let crash = suspects; ;) {
    if (crash?.match) {
      const found = await findCrashingBot(setup, crash.entrant, crash.match);
      if (found) participants[found.index] = crashedParticipant(participants[found.index]!, found.output);
      else if (crash.match.isRepeat) return undefined;
      isRepeat = true;
    }
    runner.beginRound({ index, isRepeat });
    const result = await play(participants);
    crash = await runner.endRound();
    if (!crash) return result;
    if (!crash.match)
      participants[crash.entrant] = crashedParticipant(
        participants[crash.entrant]!,
        outputOf(result, crash.entrant),
      );
  }
}

/** Lets each of the two bots play the match alone, against its opponent's recorded moves, until one crashes. */
async function findCrashingBot(
  { runner, participants, index, play }: RoundSetup,
  askedLast: number,
  { opponent, moves, milliseconds }: NonNullable<RunningBots['match']>,
): Promise<{ index: number; output: string } | undefined> {
  for (const suspect of [askedLast, opponent]) {
    runner.beginRound({ index, minimumTime: 2 * milliseconds + EXTRA_TEST_TIME });
    const result = await play(
      participants.map((each, at) => (at === suspect ? each : recordedParticipant(each, moves[at] ?? []))),
    );
    if (await runner.endRound()) return { index: suspect, output: outputOf(result, suspect) };
  }
  return undefined;
}

/** Repeats a bot's moves without running its code. After the last of them, the built-in bot plays on. */
function recordedParticipant({ name }: Participant, moves: readonly number[]): Participant {
  const builtIn = builtInBot(TOP_OPPONENT);
  const bot: Bot = (view) => view.placements[moves[view.pieces] ?? -1] ?? builtIn(view);
  return { name, start: () => Promise.resolve(bot) };
}

/** @param output What the bot printed before it crashed. */
function crashedParticipant({ name }: Participant, output: string): Participant {
  return {
    name,
    start(_contest, _signal, { print }) {
      print(output);
      return Promise.reject(new BotFailure({ kind: 'crashed-tab' }));
    },
  };
}

function outputOf({ record }: JobResult, index: number): string {
  return record.performances.find(({ entrant }) => entrant === index)!.output;
}
