import { levelOf, type Happening, type Outcome, type Round, type Stats } from '@tetris-elements/engine';
import type { GameEventDetails, RoundResult } from './events.js';
import { frozenLike } from './frozen-like.js';
import { fitsTask, type Task } from './task.js';

export const RESULT_EVENT = 'tetris-result-known';

/**
 * The one queue through which a coordinator's events leave. A listener that sends a command adds to its end,
 * so every listener hears the same events in the same order.
 */
export class Outbox {
  private readonly queue: (() => void)[] = [];
  private busy = false;
  onResult?: (result: RoundResult) => void;

  /** @param spread How far the events go. Even one that doesn't bubble reaches an app around it, if it is composed. */
  constructor(
    public sender: EventTarget,
    private readonly spread: EventInit = { bubbles: true, composed: true },
  ) {}

  /** Holds events back until `work` is done. */
  batch(work: () => void): void {
    if (this.busy) return work();
    this.busy = true;
    try {
      work();
      // The loop also reaches what is added on the way.
      for (const send of this.queue) send();
    } finally {
      this.queue.length = 0;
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
  postHappenings(happenings: readonly Happening[], round: Round, stats: Stats, pageSetup?: Task): void {
    for (const happening of happenings) {
      if (happening.type === 'action') {
        this.post('tetris-action', { action: happening.action, applied: happening.applied });
      } else if (happening.type === 'lock') {
        this.post('tetris-lock', frozenLike(null, happening.lock));
      } else if (happening.type === 'attack') {
        this.post('tetris-attack', { rows: happening.rows, incoming: happening.incoming });
      } else {
        const result = resultOf(round, happening.outcome, stats, pageSetup);
        this.sender.dispatchEvent(new CustomEvent(RESULT_EVENT, { detail: result }));
        this.onResult?.(result);
        this.post('tetris-over', result);
      }
    }
  }
}

function resultOf(round: Round, outcome: Outcome, stats: Stats, pageSetup?: Task): RoundResult {
  const { score, lines, elapsed, setup } = round;
  const { rules, mode, ranked, assisted = false } = setup;
  return {
    score,
    lines,
    level: levelOf(round),
    elapsed,
    rules,
    mode,
    ...outcome,
    ...(setup.opponent && { opponent: setup.opponent }),
    ranked: ranked && !assisted,
    matchesPage: pageSetup !== undefined && fitsTask(setup, pageSetup),
    pieces: round.lockedPieces,
    stats,
    assisted,
  };
}
