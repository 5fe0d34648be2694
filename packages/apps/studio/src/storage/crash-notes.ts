// While untrusted code runs, `sessionStorage` names it. If that note is still there when the page loads, the tab has crashed.
import * as v from 'valibot';
import { writeStored } from '@tetris-elements/store';
import { readStored } from './parsing.js';

/** The note of one of the studio's tabs. It is stored with the name of a lock, which is held while the code runs. */
export class CrashNotes<Note extends object> {
  constructor(
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Note>,
  ) {}

  /** Gives a function that notes what is running, or that nothing is, until the signal aborts. */
  writer(signal: AbortSignal): (note?: Note) => void {
    const lock = `${this.key}/${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    // A page that is served without HTTPS has no locks.
    navigator.locks?.request(lock, () => ended).catch(() => undefined);
    const erase = (): void => {
      if (this.read()?.lock === lock) this.write(undefined);
    };
    addEventListener('pagehide', erase, { signal });
    signal.addEventListener('abort', erase);
    return (note) => {
      if (signal.aborted) return;
      if (note) this.write({ lock, ...note });
      else erase();
    };
  }

  /**
   * Reads the note, and removes it unless it `isStillNeeded`. A duplicated tab has a copy of the note too, but there
   * the original still holds the lock.
   */
  async take(isStillNeeded?: (note: Note) => boolean): Promise<Note | undefined> {
    const note = this.read();
    if (!note) return undefined;
    const locks = await navigator.locks?.query().catch(() => undefined);
    const isCopy = locks?.held?.some(({ name }) => name === note.lock);
    if (isCopy || !isStillNeeded?.(note)) this.write(undefined);
    return isCopy ? undefined : note;
  }

  private read(): (Note & { lock: string }) | undefined {
    const schema = v.intersect([this.schema, v.object({ lock: v.string() })]);
    return readStored('sessionStorage', this.key, schema) as (Note & { lock: string }) | undefined;
  }

  private write(note: object | undefined): void {
    writeStored('sessionStorage', this.key, note);
  }
}
