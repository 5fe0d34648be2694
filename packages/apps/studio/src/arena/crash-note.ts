// What the arena notes while bots run, to know after a crash which they were.
import * as v from 'valibot';
import { CrashNotes } from '../storage/index.js';

const RUNNING_BOTS = v.object({
  /** The index of the round in its contest. */
  bout: v.number(),
  /** The bot that was asked last, or the only one that runs. */
  entrant: v.number(),
  /** Set while two bots run. Either can cause a crash then, as a timer also runs during the opponent's turn. */
  match: v.optional(
    v.object({
      opponent: v.number(),
      /** For each of the two bots, the indexes of the placements that it has chosen. */
      moves: v.record(v.string(), v.array(v.number())),
      /** How long the match has run. */
      milliseconds: v.number(),
      /** Whether the match has crashed before, and neither bot did so alone. */
      isRepeat: v.boolean(),
    }),
  ),
});

/** While several rounds are played at once, no bot can be blamed. `lastBout` is the highest index among them. */
const RUNNING_ROUNDS = v.object({ lastBout: v.number() });

/** `subject` is the id of a contest, or that of a bot which plays outside one. */
const NOTE = v.intersect([v.object({ subject: v.string() }), v.union([RUNNING_BOTS, RUNNING_ROUNDS])]);

const NOTES = new CrashNotes('tetris-elements/studio/running-bot-1', NOTE);

export type RunningBots = v.InferOutput<typeof RUNNING_BOTS>;
export type Running = RunningBots | v.InferOutput<typeof RUNNING_ROUNDS>;
export type CrashNote = v.InferOutput<typeof NOTE>;

/** Gives a function that notes which bots are running, or that none is, until the signal aborts. */
export function crashNoteWriter(subject: string, signal: AbortSignal): (running?: Running) => void {
  const write = NOTES.writer(signal);
  return (running) => write(running && { subject, ...running });
}

/** The bot that was running, if it was the only one. */
export function loneBotOf(running: Running): RunningBots | undefined {
  return 'entrant' in running && !running.match ? running : undefined;
}

/** A note with several bots stays, because it is needed until a bot runs again. */
export function takeCrashNote(): Promise<CrashNote | undefined> {
  return NOTES.take((note) => !loneBotOf(note));
}
