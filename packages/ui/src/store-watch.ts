import type { ReactiveController, ReactiveElement } from 'lit';
import { changeChannel, databaseExists } from '@tetris-elements/store/presence';

/** Tells an element whether a database has anything to read, and renders it again when any game or tab writes. */
export class StoreWatch implements ReactiveController {
  database?: string;
  /** Undefined until it is known, 0 while nothing is stored, and higher after each change. */
  revision?: number;

  private channel?: BroadcastChannel;
  private changes = 0;

  /** @param wanted The name of the database, or undefined to watch none. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly wanted: () => string | undefined,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const database = this.host.isConnected ? this.wanted() : undefined;
    if (database === this.database) return;
    this.hostDisconnected();
    if (!database) return;
    const notice = (stored: unknown): void => {
      if (database !== this.database) return;
      this.revision = stored ? ++this.changes : (this.revision ?? 0);
      this.host.requestUpdate();
    };
    this.database = database;
    this.channel = changeChannel(database);
    if (this.channel) this.channel.onmessage = notice;
    databaseExists(database).then(notice, () => notice(false));
  }

  hostDisconnected(): void {
    this.channel?.close();
    this.database = this.revision = undefined;
  }
}
