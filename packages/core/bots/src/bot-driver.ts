import { isResting, LOCK_DELAY, modeOf } from '@tetris-elements/engine';
import type { Action, OwnInput, Placement, Round } from '@tetris-elements/engine';
import { inSlices, nextTask } from '@tetris-elements/engine/slices';
import { askBot, findPlacement, TIME_LIMIT_PER_MOVE } from './ask-bot.js';
import { failureOf, type Failure } from './fault.js';
import { viewInSteps, type Bot } from './view.js';

/** How long a bot may wait after its piece has landed. The rest of the lock delay is a margin for a late timer. */
export const WAIT_ON_GROUND = LOCK_DELAY - 150;

/** A press and its release. */
export function tapInputs(action: Action): OwnInput[] {
  return [
    { type: 'press', action },
    { type: 'release', action },
  ];
}

export interface BotDriverOptions {
  readonly bot: Bot;
  /** The milliseconds for each piece. */
  readonly pace: number;
  readonly previews: number;
  /** Returns the current round of the side that the bot plays. */
  round(): Round;
  placements(round: Round): Placement[];
  tap(action: Action): void;
  /** Is called when the bot has answered. The owner should then call `update`. */
  onAnswer(): void;
  onFailure(failure: Failure): void;
}

/** The driver's state for one piece. */
interface Plan {
  /** How many pieces had locked before this one. */
  readonly lockedPieces: number;
  /** Cancels the question to the bot. */
  readonly request: AbortController;
  /** When the piece is to be dropped. */
  deadline: number;
  lastTapAt: number;
  target?: Placement;
  /** How many taps are left that are made one at a time. */
  singleTaps: number;
  /** The position at which `canWait` last found the target reachable from one row lower. */
  checkedPosition?: string;
}

/**
 * Plays a bot's moves in real time. It moves the piece tap by tap, as a person would, and drops it at the bot's pace.
 * It taps sooner if the falling piece would otherwise miss its target.
 */
export class BotDriver {
  private plan?: Plan;

  constructor(private readonly options: BotDriverOptions) {}

  /** Call it after each change of the round. It returns when to call it again, on the same clock as `now`. */
  update(now: number): number | null {
    const round = this.options.round();
    if (round.outcome) {
      this.stop();
      return null;
    }
    const plan = this.planFor(round, now);
    if (modeOf(round).gravity && isResting(round.stack, round.piece!))
      plan.deadline = Math.min(plan.deadline, now + WAIT_ON_GROUND);
    if (!plan.target) return null;
    // The single taps and the drop share the remaining time evenly.
    const due = Math.ceil(plan.lastTapAt + (plan.deadline - plan.lastTapAt) / (plan.singleTaps + 1));
    if (now < due && this.canWait(round, plan)) return due;

    // The piece may have fallen since the last tap, so the route is searched again.
    const placement = findPlacement(plan.target, this.options.placements(round));
    if (!placement) {
      this.startPlan(round, plan.deadline, now);
      return null;
    }
    const singleTaps = countSingleTaps(placement);
    const taps = singleTaps && now < plan.deadline ? placement.actions.slice(0, 1) : placement.actions;
    plan.singleTaps = Math.max(0, singleTaps - 1);
    plan.lastTapAt = now;
    // After the hold, the same cells are a placement without hold.
    if (taps[0] === 'hold') plan.target = { ...placement, hold: false };
    for (const action of taps) this.options.tap(action);
    // The bot is asked about the next piece in a later task, after this move has been drawn.
    return now + 1;
  }

  /** Cancels the plan for the current piece. Call it when the round pauses or ends. */
  stop(): void {
    this.plan?.request.abort();
  }

  /** Whether the target is still reachable after the piece has fallen another row. */
  private canWait(round: Round, plan: Plan): boolean {
    const piece = round.piece!;
    const position = [piece.x, piece.y, piece.orientation].join();
    if (position === plan.checkedPosition || !modeOf(round).gravity || isResting(round.stack, piece))
      return true;
    const fallen = { ...round, piece: { ...piece, y: piece.y + 1 }, spin: null };
    if (!findPlacement(plan.target, this.options.placements(fallen))) return false;
    plan.checkedPosition = position;
    return true;
  }

  /** The deadline stays the same after a pause. Otherwise a player could stall the bot by pausing. */
  private planFor(round: Round, now: number): Plan {
    const { plan } = this;
    if (plan?.lockedPieces !== round.lockedPieces) return this.startPlan(round, now + this.options.pace, now);
    return plan.request.signal.aborted ? this.startPlan(round, plan.deadline, now) : plan;
  }

  private startPlan(round: Round, deadline: number, now: number): Plan {
    this.stop();
    const request = new AbortController();
    const plan: Plan = { lockedPieces: round.lockedPieces, request, deadline, lastTapAt: now, singleTaps: 0 };
    this.plan = plan;
    this.chooseTarget(round, request.signal).then(
      (target) => {
        if (request.signal.aborted) return;
        plan.target = target;
        plan.singleTaps = countSingleTaps(target);
        this.options.onAnswer();
      },
      (thrown: unknown) => {
        if (!request.signal.aborted) this.options.onFailure(failureOf(thrown));
      },
    );
    return plan;
  }

  private async chooseTarget(round: Round, signal: AbortSignal): Promise<Placement> {
    const { bot, previews } = this.options;
    // `update` may run for a player's key, whose move is drawn first.
    await nextTask();
    signal.throwIfAborted();
    const choices = this.options.placements(round);
    const view = await inSlices(viewInSteps(round, previews, choices), signal);
    return askBot(bot, view, choices, TIME_LIMIT_PER_MOVE, signal);
  }
}

/** Counts the taps before the first drop. A spin's last turn is made together with its drop, so that the piece cannot fall in between. */
function countSingleTaps({ actions, spin }: Placement): number {
  const firstDrop = actions.findIndex((action) => action.endsWith('drop'));
  return spin ? Math.max(0, Math.min(firstDrop, actions.length - 2)) : firstDrop;
}
