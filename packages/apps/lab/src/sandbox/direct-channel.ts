import type { MessageQueue } from '@tetris-elements/arena';

/**
 * A channel to a sandbox's worker that does not pass the frame. All frames may share one thread, which would otherwise
 * limit how many bots can play at once.
 */
export class DirectChannel {
  private readonly channel = new MessageChannel();
  private isAsked = false;

  constructor(incoming: MessageQueue) {
    this.channel.port1.onmessage = ({ data }) => {
      // A bot that sends messages without end must not keep this thread busy.
      if (!this.isAsked) return this.close();
      this.isAsked = false;
      incoming.put(data);
    };
  }

  get workersPort(): MessagePort {
    return this.channel.port2;
  }

  /** The worker may answer once. */
  ask(message: unknown): void {
    this.isAsked = true;
    this.channel.port1.postMessage(message);
  }

  close(): void {
    this.channel.port1.close();
  }
}
