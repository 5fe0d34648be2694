// While a bot runs, `sessionStorage` names it. A note that is still there when the page loads has outlived a crash.
import * as v from 'valibot';
import { readStored, writeStored } from '../storage/index.js';

const KEY = 'tetris-elements/studio/running-bot-1';

/** `subject` is the id of a contest, or that of a bot which plays outside one. `lock` is held while the bots run. */
const NOTE = v.object({ lock: v.string(), subject: v.string(), bout: v.number(), entrant: v.number() });

export type CrashNote = v.InferOutput<typeof NOTE>;

/** Gives a function that notes which bot is running, or that none is, until the signal aborts. */
export function crashNotes(
  subject: string,
  signal: AbortSignal,
): (running?: Pick<CrashNote, 'bout' | 'entrant'>) => void {
  const lock = `${KEY}/${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  // A page that is served without HTTPS has no locks.
  navigator.locks?.request(lock, () => ended).catch(() => undefined);
  const erase = (): void => {
    if (readNote()?.lock === lock) writeNote(undefined);
  };
  addEventListener('pagehide', erase, { signal });
  signal.addEventListener('abort', erase);
  return (running) => (running && !signal.aborted ? writeNote({ lock, subject, ...running }) : erase());
}

/** A duplicated tab gets a copy of the note, but there the lock is still held by the original. */
export async function noteOfCrash(): Promise<CrashNote | undefined> {
  const note = readNote();
  if (!note) return undefined;
  const locks = await navigator.locks?.query().catch(() => undefined);
  writeNote(undefined);
  return locks?.held?.some(({ name }) => name === note.lock) ? undefined : note;
}

function readNote(): CrashNote | undefined {
  return readStored('sessionStorage', KEY, NOTE);
}

function writeNote(note: CrashNote | undefined): void {
  writeStored('sessionStorage', KEY, note);
}
