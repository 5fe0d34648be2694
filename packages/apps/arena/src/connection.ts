import { BotFailure, type Failure } from '@tetris-elements/bots/hosting';

export type Message = { readonly type: string } & Record<string, unknown>;

/** The connection to a bot that runs elsewhere: in a worker, or in a process of its own. */
export interface Connection {
  send(message: Message): void;
  readonly incoming: MessageQueue;
}

/** Older messages are dropped, so that a bot cannot fill the memory by sending them unasked. */
const QUEUE_LIMIT = 100;

/** The messages that a bot has sent. The bot is not trusted, so they may hold anything. */
export class MessageQueue {
  private readonly queue: Message[] = [];
  private failure?: BotFailure;
  private onChange?: () => void;

  put(message: unknown): void {
    if (typeof (message as Message | null)?.type !== 'string') return;
    this.queue.push(message as Message);
    if (this.queue.length > QUEUE_LIMIT) this.queue.shift();
    this.onChange?.();
  }

  /** Marks the connection as broken. Earlier messages can still be taken. */
  fail(failure: Failure): void {
    this.failure ??= new BotFailure(failure);
    this.onChange?.();
  }

  /** The next message of one of these types. Any other is skipped, as the protocol demands. */
  async take(...types: string[]): Promise<Message> {
    for (;;) {
      const message = this.queue.shift();
      if (message && types.includes(message.type)) return message;
      if (message) continue;
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => (this.onChange = resolve));
    }
  }
}
