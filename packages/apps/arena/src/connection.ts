import { BotFailure, type Failure } from '@tetris-elements/bots/hosting';

export type Message = { readonly type: string } & Record<string, unknown>;

/** The line to a bot that runs elsewhere: in a worker, or in a process of its own. */
export interface Connection {
  send(message: Message): void;
  readonly inbox: Inbox;
}

/** A bot that talks without being asked cannot fill the memory. */
const INBOX_LIMIT = 100;

/** What a stranger's bot has sent. It may be anything. */
export class Inbox {
  private readonly queue: Message[] = [];
  private failure?: BotFailure;
  private wake?: () => void;

  put(message: unknown): void {
    if (typeof (message as Message | null)?.type !== 'string') return;
    this.queue.push(message as Message);
    if (this.queue.length > INBOX_LIMIT) this.queue.shift();
    this.wake?.();
  }

  /** The line is dead. What has come before can still be taken. */
  fail(failure: Failure): void {
    this.failure ??= new BotFailure(failure);
    this.wake?.();
  }

  /** The next message of one of these types. Any other is passed over, as the protocol demands. */
  async take(...types: string[]): Promise<Message> {
    for (;;) {
      const message = this.queue.shift();
      if (message && types.includes(message.type)) return message;
      if (message) continue;
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }
}
