import { reasonOf, type StoreReason } from '@tetris-elements/store';
import { Observable } from '../observable.js';
import { randomKey } from './cipher.js';
import {
  deleteAbandoned,
  deleteCollection,
  makePermanent,
  permanentSecret,
  readRows,
  makeTemporary,
  replaceRows,
  watchCollections,
} from './collections.js';
import { setTabSecret, tabSecret, type Area, type Secret } from './tab-secret.js';

/** Items by their names, in the order in which they were last put. A deleted item is `undefined`. */
export type Changes = ReadonlyMap<string, unknown>;

/**
 * Named items of JSON that survive a reload and a crash. Once the tab is closed nobody can read them, unless they
 * are permanent. A duplicated tab shares them, and so does every tab while they are permanent.
 * No method rejects: `problem` says why something is not stored, and the next change tries again.
 */
export class ClassStore extends Observable {
  /** Whether the teacher has ticked “Keep on this computer”. */
  isPermanent = false;

  /** Browsers encrypt only for a secure page: a file, or one that is served with HTTPS. */
  problem: StoreReason | 'insecure' | undefined;

  private connection?: AbortSignal;
  private secret: Secret | undefined;
  /** The name of the item in each row that this tab has read or written. */
  private rows = new Map<number, string>();
  private unwritten = new Map<string, unknown>();
  /** How many calls of `clear` wait in the queue. Nothing is read or written before them. */
  private pendingClears = 0;
  /** How many of this tab's own writes the database has yet to report. */
  private ownWrites = 0;
  private queue = Promise.resolve();

  /** @param receive Gets the stored items at the start, and then what other tabs change. Their values need checking. */
  constructor(
    private readonly area: Area,
    private readonly receive: (changes: Changes) => void,
  ) {
    super();
    this.secret = tabSecret(area);
  }

  /** Reads the stored items, and watches them until the signal aborts. */
  connect(signal: AbortSignal): void {
    const cleanUp = (): void =>
      void deleteAbandoned([tabSecret('results'), tabSecret('arena')]).catch(() => {});
    this.connection = signal;
    this.ownWrites = 0;
    watchCollections(() => this.handleWrite(), signal);
    addEventListener('pagehide', () => this.rememberSecret(Date.now()), { signal });
    addEventListener('pageshow', () => this.rememberSecret(), { signal });
    document.addEventListener('visibilitychange', cleanUp, { signal });
    this.rememberSecret();
    void this.enqueue(() => this.read()).then(cleanUp);
  }

  /** Resolves when all that was asked for so far has been done, or has failed. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** The value must not be changed afterwards. Items that are put at once are written in one transaction. */
  put(name: string, value: unknown): Promise<void> {
    this.unwritten.delete(name);
    this.unwritten.set(name, value);
    return this.enqueue(() => this.write());
  }

  delete(name: string): Promise<void> {
    return this.put(name, undefined);
  }

  /** Deletes all items, and ends `isPermanent`, so that the next class's data does not stay unasked. */
  clear(): Promise<void> {
    this.unwritten = new Map();
    this.isPermanent = false;
    this.pendingClears++;
    return this.enqueue(async () => {
      this.pendingClears--;
      if (this.secret) await deleteCollection(this.secret);
      this.rows.clear();
      this.isPermanent = false;
      this.problem = undefined;
    });
  }

  setPermanent(isPermanent: boolean): Promise<void> {
    this.isPermanent = isPermanent;
    return this.enqueue(async () => {
      try {
        const secret = this.useSecret();
        if (isPermanent) await this.moveTo(await makePermanent(this.area, secret));
        else await makeTemporary(this.area, secret);
        this.isPermanent = isPermanent;
      } catch (error) {
        this.isPermanent = !isPermanent;
        throw error;
      }
      await this.write();
    });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(work)
      .catch((error: unknown) => void (this.problem = isSecureContext ? reasonOf(error) : 'insecure'))
      .then(() => this.notify()));
  }

  /** A report does not say which tab has written. If another tab's is skipped here, this tab's own is still to come. */
  private handleWrite(): void {
    if (this.ownWrites > 0) this.ownWrites--;
    else void this.enqueue(() => this.read());
  }

  private useSecret(): Secret {
    this.secret ??= { id: crypto.randomUUID(), key: randomKey() };
    if (this.connection?.aborted === false && !setTabSecret(this.area, this.secret))
      throw new DOMException('The key cannot be stored.', 'SecurityError');
    return this.secret;
  }

  private rememberSecret(leftAt?: number): void {
    if (this.secret) setTabSecret(this.area, this.secret, leftAt);
  }

  /** If another tab has made its items permanent meanwhile, this tab's items join them. */
  private async moveTo(permanent: Secret): Promise<void> {
    const own = this.secret!;
    if (own.id === permanent.id) return;
    const { items } = await readRows(own, new Set());
    await replaceRows(this.area, permanent, [], [...items.values()]);
    this.secret = permanent;
    this.useSecret();
    await deleteCollection(own);
  }

  private async write(): Promise<void> {
    const { unwritten, rows } = this;
    const changes = new Map(unwritten);
    if (!changes.size || this.pendingClears) return;
    const outdated = [...rows].flatMap(([row, name]) => (changes.has(name) ? row : []));
    const items = [...changes].filter(([, value]) => value !== undefined);
    const added = await replaceRows(this.area, this.useSecret(), outdated, items);
    this.ownWrites++;
    for (const row of outdated) rows.delete(row);
    for (const [index, row] of added.entries()) rows.set(row, items[index]![0]);
    for (const [name, value] of changes) if (unwritten.get(name) === value) unwritten.delete(name);
    this.problem = undefined;
  }

  private async read(): Promise<void> {
    const { rows } = this;
    const permanent = await permanentSecret(this.area);
    let found = this.secret && (await readRows(this.secret, rows));
    // A tab that has no items of its own takes the permanent ones.
    if (permanent && permanent.id !== this.secret?.id && !found?.ids.length) {
      this.secret = permanent;
      found = await readRows(this.useSecret(), rows);
    }
    if (!found || this.pendingClears) return;
    this.isPermanent = permanent?.id === this.secret!.id;

    const ids = new Set(found.ids);
    const gone = [...rows].filter(([row]) => !ids.has(row));
    for (const [row] of gone) rows.delete(row);
    for (const [row, [name]] of found.items) rows.set(row, name);
    const names = new Set(rows.values());
    const deleted = gone.filter(([, name]) => !names.has(name)).map(([, name]) => [name, undefined] as const);
    const changes = [...deleted, ...found.items.values()].filter(([name]) => !this.unwritten.has(name));
    if (changes.length) this.receive(new Map(changes));
  }
}
