import * as v from 'valibot';
import {
  parsed,
  readStored,
  readStudio,
  storedKeys,
  watchStudio,
  writeStored,
  writeStudio,
  type StudioTables,
} from '../storage/index.js';
import { newId } from './ids.js';

/** Version 1 stored each bot in `localStorage`, under this prefix and its id. Those are moved to the database. */
const OLD_PREFIX = 'tetris-elements/studio/bot-1/';

const OLD_RECORD = v.object({ name: v.fallback(v.string(), ''), source: v.string() });
const RECORD = v.object({ id: v.string(), ...OLD_RECORD.entries });

type WrittenBot = Readonly<v.InferOutput<typeof RECORD>>;

/** The bots that were written in the studio. All tabs share them. */
export class WrittenBots {
  /** Each bot as this tab last saw it in the database before its own changes. */
  private stored = new Map<string, WrittenBot>();
  /** The changes that are not in the database yet. A removed bot is `undefined`. */
  private readonly unsaved = new Map<string, WrittenBot | undefined>(oldBots().map((bot) => [bot.id, bot]));
  private hasFailed = false;
  private isQueued = false;
  private queue = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  /** Reads the bots, and watches other tabs' changes until the signal aborts. */
  connect(signal: AbortSignal): void {
    watchStudio(() => this.synchronize(), signal);
    addEventListener('beforeunload', (event) => this.unsaved.size && event.preventDefault(), { signal });
    this.synchronize();
  }

  get all(): WrittenBot[] {
    return [...new Map([...this.stored, ...this.unsaved]).values()].flatMap((bot) => bot ?? []);
  }

  /** Resolves when all changes so far are stored, or could not be. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** Whether storage is denied or full, and this bot is not in it. */
  isUnsaved(id: string): boolean {
    return this.hasFailed && this.unsaved.has(id);
  }

  put({ id, name, source }: WrittenBot): void {
    this.unsaved.set(id, { id, name, source });
    this.synchronize();
  }

  remove(id: string): void {
    this.unsaved.set(id, undefined);
    deleteOldBot(id);
    this.synchronize();
  }

  private synchronize(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    this.queue = this.queue.then(async () => {
      this.isQueued = false;
      this.hasFailed = await this.save().then(
        () => false,
        () => true,
      );
      await this.load().catch(() => undefined);
      this.onChange();
    });
  }

  private async save(): Promise<void> {
    const changes = [...this.unsaved];
    if (!changes.length) return;
    await writeStudio(async ({ bots }) => {
      for (const [id, bot] of changes) await saveIn(bots, id, bot, this.stored.get(id));
    });
    for (const [id, bot] of changes) {
      if (bot) this.stored.set(id, bot);
      else this.stored.delete(id);
      if (this.unsaved.get(id) === bot) this.unsaved.delete(id);
      deleteOldBot(id);
    }
  }

  private async load(): Promise<void> {
    const records = await readStudio([], ({ bots }) => bots.toArray());
    // A damaged record is not shown, and not deleted.
    const found = records
      .flatMap((record) => parsed(RECORD, record) ?? [])
      .filter(({ id }) => !this.unsaved.has(id));
    const edited = [...this.stored.values()].filter(({ id }) => this.unsaved.has(id));
    this.stored = new Map([...found, ...edited].map((bot) => [bot.id, bot]));
  }
}

/** What another tab has changed since this one saw the bot is not lost: it stays, or becomes a second bot. */
async function saveIn(
  bots: StudioTables['bots'],
  id: string,
  bot: WrittenBot | undefined,
  seen: WrittenBot | undefined,
): Promise<void> {
  const current = parsed(RECORD, await bots.get(id));
  const isChangedElsewhere = current && !isSame(current, seen) && !isSame(current, bot);
  if (isChangedElsewhere && !bot) return;
  if (isChangedElsewhere) await bots.add({ ...current, id: newId(), name: `${current.name} (2)` });
  await (bot ? bots.put(bot) : bots.delete(id));
}

function isSame(one: WrittenBot, other: WrittenBot | undefined): boolean {
  return one.name === other?.name && one.source === other.source;
}

function oldBots(): WrittenBot[] {
  return storedKeys('localStorage', OLD_PREFIX).flatMap((key) => {
    const bot = readStored('localStorage', key, OLD_RECORD);
    return bot ? { id: key.slice(OLD_PREFIX.length), ...bot } : [];
  });
}

function deleteOldBot(id: string): void {
  writeStored('localStorage', OLD_PREFIX + id, undefined);
}
