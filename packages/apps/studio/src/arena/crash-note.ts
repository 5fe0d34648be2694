// While bots run, `sessionStorage` names them. If that note is still there when the page loads, the tab has crashed.
import * as v from 'valibot';
import { readStored, writeStored } from '../storage/index.js';

const KEY = 'tetris-elements/studio/running-bot-1';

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

/** `subject` is the id of a contest, or that of a bot which plays outside one. `lock` is held while the bots run. */
const NOTE = v.object({ lock: v.string(), subject: v.string(), ...RUNNING_BOTS.entries });

export type RunningBots = v.InferOutput<typeof RUNNING_BOTS>;
export type CrashNote = v.InferOutput<typeof NOTE>;

/** Gives a function that notes which bots are running, or that none is, until the signal aborts. */
export function crashNoteWriter(subject: string, signal: AbortSignal): (running?: RunningBots) => void {
  const lock = `${KEY}/${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  // A page that is served without HTTPS has no locks.
  navigator.locks?.request(lock, () => ended).catch(() => undefined);
  const erase = (): void => {
    if (readNote()?.lock === lock) writeNote(undefined);
  };
  addEventListener('pagehide', erase, { signal });
  signal.addEventListener('abort', erase);
  return (running) => {
    if (signal.aborted) return;
    if (running) writeNote({ lock, subject, ...running });
    else erase();
  };
}

/**
 * Reads the note, and removes it unless it is a match's, which is needed until a bot runs again. A duplicated tab has
 * a copy of the note too, but there the original still holds the lock.
 */
export async function takeCrashNote(): Promise<CrashNote | undefined> {
  const note = readNote();
  if (!note) return undefined;
  const locks = await navigator.locks?.query().catch(() => undefined);
  const isCopy = locks?.held?.some(({ name }) => name === note.lock);
  if (isCopy || !note.match) writeNote(undefined);
  return isCopy ? undefined : note;
}

function readNote(): CrashNote | undefined {
  return readStored('sessionStorage', KEY, NOTE);
}

function writeNote(note: CrashNote | undefined): void {
  writeStored('sessionStorage', KEY, note);
}
