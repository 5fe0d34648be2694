import type { ReactiveController, ReactiveElement } from 'lit';
import { reasonOf, watchChanges, type StoreReason } from '@tetris-elements/store';

/** Neither field is set until the first read has finished. */
export interface QueryResult<Value> {
  readonly value?: Value;
  readonly failure?: StoreReason;
}

interface Query<Value> {
  readonly database: string;
  /** While another list is read, nothing is shown: the old result belongs to the old list. */
  readonly list?: string;
  /** While another page or version is read, the old one stays. */
  readonly page?: number;
  readonly read: () => Promise<Value>;
}

/** Lets `render` read from a database, and renders again when any game or tab has written to it. */
export class StoreQuery<Value> implements ReactiveController {
  /** Whether a read is under way. */
  isReading = false;

  private query?: Query<Value>;
  private result: QueryResult<Value> = {};
  private isStale = false;
  private stopWatching?: () => void;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** The data may have changed while the host was not on the page. */
  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stopWatching?.();
    this.query = undefined;
  }

  get(query: Query<Value>): QueryResult<Value> {
    if (!this.host.isConnected) return this.result;
    const { database, list, page } = this.query ?? {};
    if (query.database !== database) this.watch(query.database);
    const isOtherList = query.database !== database || query.list !== list;
    if (isOtherList) this.result = {};
    if (isOtherList || query.page !== page || this.isStale) void this.run(query);
    return this.result;
  }

  private watch(database: string): void {
    this.stopWatching?.();
    this.stopWatching = watchChanges(database, () => {
      this.isStale = true;
      this.host.requestUpdate();
    });
  }

  private async run(query: Query<Value>): Promise<void> {
    this.query = query;
    this.isStale = false;
    this.isReading = true;
    const result = await query.read().then(
      (value) => ({ value }),
      (error: unknown) => ({ failure: reasonOf(error) }),
    );
    // A later query may have overtaken this one.
    if (query !== this.query) return;
    this.result = result;
    this.isReading = false;
    this.host.requestUpdate();
  }
}
