import type { Replay } from '@tetris-elements/formats';
import type { Keeper, Kept, TaskRecord } from './keeper.js';

const VERSION = 1;

/** Sent on the window after a change, because `storage` reaches only the other tabs. */
const PROGRESS_EVENT = 'tetris-progress-stored';

/** Calls back when any lesson in any tab may have stored progress, until the signal aborts. */
export function watchLocalProgress(changed: () => void, signal: AbortSignal): void {
  for (const type of ['storage', PROGRESS_EVENT]) window.addEventListener(type, changed, { signal });
}

/**
 * Keeps progress in `localStorage`. Each task has an item of its own, so two tabs at different tasks cannot overwrite
 * each other, and a task that is edited and changed back finds its record again.
 */
export class LocalKeeper implements Keeper {
  readonly pupil = null;
  private readonly prefix: string;

  constructor(storage: string, lesson: string) {
    // Quoted, so that no pair of names is the beginning of another.
    this.prefix = `tetris-elements/lessons/${JSON.stringify([storage, lesson])}/`;
  }

  read(keys: readonly string[]): Kept {
    const { task } = this.item('current') ?? {};
    const records = keys.flatMap((key) => {
      const item = this.item(`task/${key}`);
      return item ? [[key, recordIn(item)] as const] : [];
    });
    return { current: typeof task === 'string' ? task : null, records: new Map(records) };
  }

  write({ current, records }: Kept, changedKeys: readonly string[]): string[] {
    const refused = changedKeys.filter((key) => !succeeds(() => this.store(`task/${key}`, records.get(key))));
    succeeds(() => (current === null ? this.forget() : this.store('current', { task: current })));
    queueMicrotask(() => window.dispatchEvent(new Event(PROGRESS_EVENT)));
    return refused;
  }

  private item(name: string): Record<string, unknown> | null {
    try {
      const item = JSON.parse(localStorage.getItem(this.prefix + name)!) as Record<string, unknown>;
      return item.version === VERSION ? item : null;
    } catch {
      return null;
    }
  }

  private store(name: string, fields: object | undefined): void {
    localStorage.setItem(this.prefix + name, JSON.stringify({ version: VERSION, ...fields }));
  }

  private forget(): void {
    for (const name of Object.keys(localStorage))
      if (name.startsWith(this.prefix)) localStorage.removeItem(name);
  }
}

/** Storage throws where it is denied or full. */
function succeeds(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** A damaged value is left out, and the others still count. */
function recordIn({ solved, attempts, hints, sawSolution, replay }: Record<string, unknown>): TaskRecord {
  const count = (value: unknown): number => (isCount(value) ? value : 0);
  return {
    solved: solved === true,
    attempts: count(attempts),
    hints: count(hints),
    sawSolution: sawSolution === true,
    replay: hasResult(replay) ? replay : null,
  };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Playing every replay through would hold up the page, so that waits until they are handed in. */
function hasResult(replay: unknown): replay is Replay {
  const { score, lines, elapsed } = Object(Object(replay).result) as Record<string, unknown>;
  return [score, lines, elapsed].every(isCount);
}
