import { levelOf, type Happening, type Outcome, type Round } from '@tetris-elements/engine';
import type { Presentation } from '@tetris-elements/ui/page';
import type { GameEventDetails, RoundResult } from './events.js';
import { frozenLike } from './frozen-like.js';
import { fitsPageSetup, type PageSetup } from './page-setup.js';
import type { GameState } from './state.js';

/**
 * Dispatches a coordinator's events. If a listener sends a command, the events of that command go to the end of the
 * queue, so every listener gets the same events in the same order.
 */
export class EventQueue {
  private readonly queue: (() => void)[] = [];
  private busy = false;
  private lastState?: GameState;
  private lastContext?: Presentation;

  /** @param init How far the events go. A composed event reaches the host of a shadow root even if it doesn't bubble. */
  constructor(
    private readonly target: EventTarget,
    private readonly init: EventInit = { bubbles: true, composed: true },
  ) {}

  /** Holds events back until `work` is done. */
  batch(work: () => void): void {
    if (this.busy) return work();
    this.busy = true;
    try {
      work();
      // The loop also dispatches the events that listeners add meanwhile.
      for (const dispatch of this.queue) dispatch();
    } finally {
      this.queue.length = 0;
      this.busy = false;
    }
  }

  /** Returns the event, and calls `afterwards` when it has been dispatched. */
  post<Type extends keyof GameEventDetails>(
    type: Type,
    detail: GameEventDetails[Type],
    afterwards?: () => void,
  ): Event {
    const event = new CustomEvent(type, { detail, ...this.init });
    this.batch(() =>
      this.queue.push(() => {
        this.target.dispatchEvent(event);
        afterwards?.();
      }),
    );
    return event;
  }

  /** Posts `tetris-state`, unless both the state and the context are the same as last time. */
  postState(state: GameState, context: Presentation): void {
    if (state === this.lastState && context === this.lastContext) return;
    this.lastState = state;
    this.lastContext = context;
    this.post('tetris-state', state);
  }

  /** Posts an event for each of the engine's happenings that led to `round`. Returns the result, if the round ended. */
  postHappenings(
    happenings: readonly Happening[],
    round: Round,
    state: GameState,
    pageSetup?: PageSetup,
  ): RoundResult | undefined {
    let result;
    for (const happening of happenings) {
      if (happening.type === 'action') {
        this.post('tetris-action', { action: happening.action, applied: happening.applied });
      } else if (happening.type === 'lock') {
        this.post('tetris-lock', frozenLike(null, happening.lock));
      } else if (happening.type === 'attack') {
        this.post('tetris-attack', { rows: happening.rows, incoming: happening.incoming });
      } else {
        result = resultOf(round, happening.outcome, state, pageSetup);
        this.post('tetris-over', result);
      }
    }
    return result;
  }
}

function resultOf(
  round: Round,
  outcome: Outcome,
  { stats, variant, challenge }: GameState,
  pageSetup?: PageSetup,
): RoundResult {
  const { score, lines, elapsed, setup } = round;
  const { rules, mode, ranked, assisted = false } = setup;
  return {
    score,
    lines,
    level: levelOf(round),
    elapsed,
    rules,
    mode,
    variant,
    challenge,
    ...outcome,
    ...(setup.opponent && { opponent: setup.opponent }),
    ranked: ranked && !assisted,
    matchesPage: pageSetup !== undefined && fitsPageSetup(setup, pageSetup),
    pieces: round.lockedPieces,
    stats,
    assisted,
  };
}
