import type { Coordinator, PutAnswer, ScoreListInfo, ScoreStore } from '@tetris-elements/protocol';
import { clearScores, type Score, type ScoreList, type TopList } from '@tetris-elements/store';
import { UnsentScores, type UnsentScore } from './unsent-scores.js';
import { Sender } from './sender.js';
import { SharedEntry } from './shared-entry.js';
import { fetchReplay, fetchScores, putScore } from './store-client.js';

/** The lists in a page's score store, as one game sees them. It sends `change` when there is something new to show. */
export class SharedScores extends EventTarget {
  readonly unsentScores: UnsentScores;
  readonly sender: Sender;
  /** The rows that were read last, by the list's name. */
  readonly knownRows = new Map<string, Score[]>();
  /** It rises when a list has to be read again. */
  version = 0;

  /** All elements of the game share one request for a list. */
  private readonly reads = new Map<string, Promise<Score[]>>();
  private readonly reported = new Set<string>();
  /** For each list, the last entry and the last one before it that takes a name. */
  private readonly entries = new Map<string, SharedEntry[]>();

  constructor(
    private readonly game: Pick<Coordinator, 'scoreStore'>,
    readonly storeId: string,
    readonly database: string,
    private readonly report: (message: string) => void,
  ) {
    super();
    this.unsentScores = new UnsentScores(database, storeId);
    this.sender = new Sender(
      this.unsentScores,
      (unsent) => this.put(unsent),
      () => this.notify(),
    );
  }

  list(local: ScoreList, info: ScoreListInfo): TopList {
    const latest = (): SharedEntry | undefined =>
      this.entries.get(info.name)?.findLast((entry) => entry.takesName);
    return {
      local,
      key: JSON.stringify([this.storeId, info.name]),
      version: this.version,
      get latest() {
        return latest();
      },
      read: () => this.read(info),
      readReplay: ({ token }) => this.call('replay', (store) => fetchReplay(store, info, token!)),
      enter: (value, replay, canUndo) => {
        const entry = new SharedEntry(this, local, info, { value, replay, canUndo });
        this.entries.set(info.name, [latest() ?? [], entry].flat());
        void this.sender.sendAll();
        return entry;
      },
      clear: () => this.clear(),
      refresh: () => this.refresh(),
    };
  }

  /** Has the lists read again as they are shown. */
  reload(): void {
    this.reads.clear();
    this.version++;
    for (const entries of this.entries.values()) entries.at(-1)!.findPlace();
    this.notify();
  }

  /** Has the lists read again, and sends the unsent results. */
  refresh(): void {
    this.reload();
    void this.sender.sendAll();
  }

  /** Deletes a result that is not sent, or the note that one was refused. */
  discard(id: string): void {
    this.unsentScores.delete(id);
    this.notify();
  }

  notify(): void {
    for (const entry of [...this.entries.values()].flat()) entry.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event('change'));
  }

  read(list: ScoreListInfo): Promise<Score[]> {
    if (this.reads.has(list.name)) return this.reads.get(list.name)!;
    const reportRows = (problem: string): void =>
      this.reportOnce(`scoreStore.list gave an invalid row. ${problem}`);
    const reading = this.call('list', (store) => fetchScores(store, list, reportRows));
    this.reads.set(list.name, reading);
    const keep = (rows: Score[]): void => {
      if (this.reads.get(list.name) !== reading) return;
      this.knownRows.set(list.name, rows);
      this.notify();
    };
    // The list shows the failure.
    reading.then(keep, () => undefined);
    return reading;
  }

  private async put({ list, score }: UnsentScore): Promise<PutAnswer> {
    const answer = await this.call('put', (store) => putScore(store, list, score));
    if ('stored' in answer) {
      this.reads.delete(list.name);
      this.version++;
      // An entry learns its place from the list.
      if (this.entries.has(list.name)) void this.read(list);
    }
    return answer;
  }

  private async clear(): Promise<void> {
    await clearScores(this.database);
    this.unsentScores.inMemory.clear();
    this.entries.clear();
    this.notify();
  }

  private async call<T>(method: string, work: (store: ScoreStore) => Promise<T>): Promise<T> {
    const store = this.game.scoreStore;
    // Another id may be another user, so what waits for this store must go on waiting.
    if (store?.id !== this.storeId) throw new Error('The store has been replaced.');
    try {
      return await work(store);
    } catch (error) {
      this.reportOnce(
        `scoreStore.${method} failed. ${error instanceof Error ? error.message : String(error)}`,
      );
      throw error;
    }
  }

  private reportOnce(message: string): void {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    this.report(message);
  }
}
