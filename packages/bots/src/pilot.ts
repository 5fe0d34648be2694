import {
  isResting,
  LOCK_DELAY,
  modeOf,
  type Action,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import { ask, placementLike, THINKING_LIMIT } from './asking.js';
import { failureOf, type Failure } from './fault.js';
import { viewOf, type Bot } from './view.js';

/** How long a bot leaves a piece that has landed. The rest of the lock delay is room for a late timer. */
export const WAIT_ON_GROUND = LOCK_DELAY - 150;

/** What a pilot needs of the round that it plays. */
export interface Cockpit {
  readonly bot: Bot;
  /** Milliseconds a piece. */
  readonly pace: number;
  readonly previews: number;
  /** The side that the bot plays, as it stands now. */
  round(): Round;
  placements(round: Round): Placement[];
  tap(action: Action): void;
  /** The bot has answered, so `follow` has something to do. */
  wake(): void;
  fail(failure: Failure): void;
}

interface Turn {
  readonly piece: number;
  readonly thinking: AbortController;
  /** When the piece is to be dropped. */
  deadline: number;
  lastTapAt: number;
  target?: Placement;
  /** How many taps of the way there are made one by one. */
  steering?: number;
}

/** Plays a bot's moves in real time: it steers tap by tap, as a person would, and drops when its pace says so. */
export class Pilot {
  private turn?: Turn;

  constructor(private readonly cockpit: Cockpit) {}

  /** Call it after each change of a running round. It answers when to call it again, on the clock of `now`. */
  follow(now: number): number | null {
    const round = this.cockpit.round();
    if (round.outcome) return this.rest();
    const turn = this.turnIn(round, now);
    if (modeOf(round).gravity && isResting(round.stack, round.piece!))
      turn.deadline = Math.min(turn.deadline, now + WAIT_ON_GROUND);
    if (!turn.target) return null;
    const due = Math.ceil(turn.lastTapAt + (turn.deadline - turn.lastTapAt) / (turn.steering! + 1));
    if (now < due) return due;

    // The piece has fallen meanwhile, so the way is found anew each time.
    const way = placementLike(turn.target, this.cockpit.placements(round));
    if (!way) {
      this.begin(round, turn.deadline, now);
      return null;
    }
    turn.steering = steeringTaps(way);
    const taps = turn.steering && now < turn.deadline ? way.actions.slice(0, 1) : way.actions;
    turn.steering = Math.max(0, turn.steering - 1);
    turn.lastTapAt = now;
    // What is left of the way has no hold in it.
    if (taps[0] === 'hold') turn.target = { ...way, hold: false };
    for (const action of taps) this.cockpit.tap(action);
    // The next thought begins in a task of its own, after this move has been drawn.
    return now + 1;
  }

  /** Drops the thought and the plan, for a pause or the end. */
  rest(): null {
    this.turn?.thinking.abort();
    return null;
  }

  /** A pause keeps the deadline, or a player could stall the bot by pausing. */
  private turnIn(round: Round, now: number): Turn {
    const { turn } = this;
    if (turn?.piece !== round.lockedPieces) return this.begin(round, now + this.cockpit.pace, now);
    return turn.thinking.signal.aborted ? this.begin(round, turn.deadline, now) : turn;
  }

  private begin(round: Round, deadline: number, now: number): Turn {
    this.rest();
    const { bot, previews } = this.cockpit;
    const turn: Turn = {
      piece: round.lockedPieces,
      thinking: new AbortController(),
      deadline,
      lastTapAt: now,
    };
    const { signal } = turn.thinking;
    const choices = this.cockpit.placements(round);
    this.turn = turn;
    ask(bot, { view: viewOf(round, previews, choices), choices, timeLimit: THINKING_LIMIT, signal }).then(
      (target) => {
        if (signal.aborted) return;
        Object.assign(turn, { target, steering: steeringTaps(target) });
        this.cockpit.wake();
      },
      (thrown: unknown) => !signal.aborted && this.cockpit.fail(failureOf(thrown)),
    );
    return turn;
  }
}

/** The taps before the first drop. A spin's last turn goes with its drop, or the piece could fall in between. */
function steeringTaps({ actions, spin }: Placement): number {
  const firstDrop = actions.findIndex((action) => action.endsWith('drop'));
  return spin ? Math.max(0, Math.min(firstDrop, actions.length - 2)) : firstDrop;
}
