import type { ReactiveController, ReactiveElement } from 'lit';
import { reasonOf, watchChanges, type StoreReason } from '@tetris-elements/store';

/** Neither field is set until the first answer has come. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly failure?: StoreReason;
}

export interface Query<Value> {
  readonly database: string;
  /** While another list is read, nothing is shown: the old answer is someone else's data. */
  readonly list?: string;
  /** While another page is read, the old one stays. */
  readonly page?: number;
  readonly read: () => Promise<Value>;
}

/** Lets `render` read from a database, and renders again when any game or tab has written to it. */
export class StoreQuery<Value> implements ReactiveController {
  private query?: Query<Value>;
  private answer: Answer<Value> = {};
  private isStale = false;
  private stopWatching?: () => void;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stopWatching?.();
    this.query = undefined;
  }

  get(query: Query<Value>): Answer<Value> {
    if (!this.host.isConnected) return this.answer;
    const { database, list, page } = this.query ?? {};
    if (query.database !== database) this.watch(query.database);
    const isOtherList = query.database !== database || query.list !== list;
    if (isOtherList) this.answer = {};
    if (isOtherList || query.page !== page || this.isStale) void this.ask(query);
    return this.answer;
  }

  private watch(database: string): void {
    this.stopWatching?.();
    this.stopWatching = watchChanges(database, () => {
      this.isStale = true;
      this.host.requestUpdate();
    });
  }

  private async ask(query: Query<Value>): Promise<void> {
    this.query = query;
    this.isStale = false;
    const answer = await query.read().then(
      (value) => ({ value }),
      (error: unknown) => ({ failure: reasonOf(error) }),
    );
    // A later query may have overtaken this one.
    if (query !== this.query) return;
    this.answer = answer;
    this.host.requestUpdate();
  }
}
