import { levelOf, type Happening, type Round } from '@tetris-elements/engine';
import type { GameEventDetails } from './events.js';
import { frozenLike } from './snapshot.js';

/**
 * The one queue through which a coordinator's events leave. A listener that sends a command adds to its end,
 * so every listener hears the same events in the same order.
 */
export class Outbox {
  private readonly queue: (() => void)[] = [];
  private busy = false;

  /** @param spread How far the events go. Even one that doesn't bubble reaches an app around it, if it is composed. */
  constructor(
    private readonly sender: EventTarget,
    private readonly spread: EventInit = { bubbles: true, composed: true },
  ) {}

  /** Holds events back until `work` is done. */
  batch(work: () => void): void {
    if (this.busy) return work();
    this.busy = true;
    try {
      work();
      while (this.queue.length) this.queue.shift()!();
    } finally {
      this.busy = false;
    }
  }

  /** Returns the event, and calls `afterwards` when all listeners have heard it. */
  post<Type extends keyof GameEventDetails>(
    type: Type,
    detail: GameEventDetails[Type],
    afterwards?: () => void,
  ): Event {
    const event = new CustomEvent(type, { detail, ...this.spread });
    this.batch(() =>
      this.queue.push(() => {
        this.sender.dispatchEvent(event);
        afterwards?.();
      }),
    );
    return event;
  }

  /** Sends what the engine reported on the way to `round`. */
  postHappenings(happenings: readonly Happening[], round: Round): void {
    for (const happening of happenings) {
      if (happening.type === 'action') {
        this.post('tetris-action', { action: happening.action, applied: happening.applied });
      } else if (happening.type === 'lock') {
        this.post('tetris-lock', frozenLike(null, happening.lock));
      } else {
        const { score, lines, elapsed } = round;
        const { rules, mode, ranked } = round.setup;
        const level = levelOf(round);
        this.post('tetris-over', { score, lines, level, elapsed, rules, mode, ...happening.outcome, ranked });
      }
    }
  }
}
