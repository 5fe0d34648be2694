import {
  isResting,
  LOCK_DELAY,
  modeOf,
  type Action,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import { inSlices } from '@tetris-elements/engine/slices';
import { ask, placementLike, THINKING_LIMIT } from './asking.js';
import { failureOf, type Failure } from './fault.js';
import { viewStepByStep, type Bot } from './view.js';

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

/** What the pilot means to do with one piece. */
interface Plan {
  /** How many had locked before it. */
  readonly piece: number;
  readonly thinking: AbortController;
  /** When the piece is to be dropped. */
  deadline: number;
  lastTapAt: number;
  target?: Placement;
  /** How many taps of the way there are made one by one. */
  steering: number;
  /** Where the piece was when its target was last found to be in reach one row further down. */
  checkedAt?: string;
}

/**
 * Plays a bot's moves in real time: it steers tap by tap, as a person would, and drops when its pace says so.
 * It taps sooner where the falling piece would otherwise miss its target.
 */
export class Pilot {
  private plan?: Plan;

  constructor(private readonly cockpit: Cockpit) {}

  /** Call it after each change of a running round. It answers when to call it again, on the clock of `now`. */
  follow(now: number): number | null {
    const round = this.cockpit.round();
    if (round.outcome) return this.rest();
    const plan = this.planFor(round, now);
    if (modeOf(round).gravity && isResting(round.stack, round.piece!))
      plan.deadline = Math.min(plan.deadline, now + WAIT_ON_GROUND);
    if (!plan.target) return null;
    // The steering taps and the drop share the time that is left evenly.
    const due = Math.ceil(plan.lastTapAt + (plan.deadline - plan.lastTapAt) / (plan.steering + 1));
    if (now < due && this.canWait(round, plan)) return due;

    // The piece has fallen meanwhile, so the way is found anew each time.
    const way = placementLike(plan.target, this.cockpit.placements(round));
    if (!way) {
      this.begin(round, plan.deadline, now);
      return null;
    }
    const steering = steeringTaps(way);
    const taps = steering && now < plan.deadline ? way.actions.slice(0, 1) : way.actions;
    plan.steering = Math.max(0, steering - 1);
    plan.lastTapAt = now;
    // What is left of the way has no hold in it.
    if (taps[0] === 'hold') plan.target = { ...way, hold: false };
    for (const action of taps) this.cockpit.tap(action);
    // The next thought begins in a task of its own, after this move has been drawn.
    return now + 1;
  }

  /** Drops the thought and the plan, for a pause or the end. */
  rest(): null {
    this.plan?.thinking.abort();
    return null;
  }

  /** Whether the target is still in reach once the piece has fallen another row. */
  private canWait(round: Round, plan: Plan): boolean {
    const piece = round.piece!;
    const at = [piece.x, piece.y, piece.orientation].join();
    if (at === plan.checkedAt || !modeOf(round).gravity || isResting(round.stack, piece)) return true;
    const fallen = { ...round, piece: { ...piece, y: piece.y + 1 }, spin: null };
    if (!placementLike(plan.target, this.cockpit.placements(fallen))) return false;
    plan.checkedAt = at;
    return true;
  }

  /** A pause keeps the deadline, or a player could stall the bot by pausing. */
  private planFor(round: Round, now: number): Plan {
    const { plan } = this;
    if (plan?.piece !== round.lockedPieces) return this.begin(round, now + this.cockpit.pace, now);
    return plan.thinking.signal.aborted ? this.begin(round, plan.deadline, now) : plan;
  }

  private begin(round: Round, deadline: number, now: number): Plan {
    this.rest();
    const plan: Plan = {
      piece: round.lockedPieces,
      thinking: new AbortController(),
      deadline,
      lastTapAt: now,
      steering: 0,
    };
    const { signal } = plan.thinking;
    this.plan = plan;
    this.think(round, signal).then(
      (target) => {
        if (signal.aborted) return;
        plan.target = target;
        plan.steering = steeringTaps(target);
        this.cockpit.wake();
      },
      (thrown: unknown) => {
        if (!signal.aborted) this.cockpit.fail(failureOf(thrown));
      },
    );
    return plan;
  }

  private async think(round: Round, signal: AbortSignal): Promise<Placement> {
    const { bot, previews } = this.cockpit;
    const choices = this.cockpit.placements(round);
    const view = await inSlices(viewStepByStep(round, previews, choices), signal);
    return ask(bot, { view, choices, timeLimit: THINKING_LIMIT, signal });
  }
}

/** The taps before the first drop. A spin's last turn goes with its drop, or the piece could fall in between. */
function steeringTaps({ actions, spin }: Placement): number {
  const firstDrop = actions.findIndex((action) => action.endsWith('drop'));
  return spin ? Math.max(0, Math.min(firstDrop, actions.length - 2)) : firstDrop;
}
