import { viewOf } from '@tetris-elements/bots';
import { hintBot } from '@tetris-elements/bots/hosting';
import { foresee, hasOwnGoal, type Placement, type Round } from '@tetris-elements/engine';
import type { GameState, Hint } from '@tetris-elements/protocol';
import { solveRound } from '@tetris-elements/solver';

type Advice = Pick<GameState, 'hint' | 'outlook'>;

const NO_ADVICE: Advice = { hint: null, outlook: null };

/** Finds the hint for one piece, and drops it when it no longer fits the round. */
export class Adviser {
  advice = NO_ADVICE;

  private asked?: { readonly round: Round; readonly search: AbortController };

  /** @param change Does work outside a command, and publishes what it changed. */
  constructor(private readonly change: (work: () => void) => void) {}

  ask(round: Round, previews: number): void {
    if (this.advice.outlook === 'searching' && this.asked!.round.piece === round.piece) return;
    this.forget();
    const search = new AbortController();
    const { signal } = search;
    this.asked = { round, search };
    this.advice = { hint: null, outlook: 'searching' };
    adviceFor(round, previews, signal).then(
      (advice) => !signal.aborted && this.change(() => (this.advice = advice)),
      (error: unknown) => !signal.aborted && reportError(error),
    );
  }

  /** Called with the round after each change, and with null while none is being played. */
  follow(round: Round | null): void {
    if (!this.asked) return;
    const { hint, outlook } = this.advice;
    const { setup, lockedPieces, holdUsed } = this.asked.round;
    if (round?.setup !== setup || round.lockedPieces !== lockedPieces) return this.forget();
    if (round.holdUsed === holdUsed || outlook === 'lost') return;
    if (!hint?.hold) return this.forget();
    this.asked = { ...this.asked, round };
    this.advice = { outlook, hint: { ...hint, hold: false, actions: hint.actions.slice(1) } };
  }

  private forget(): void {
    this.asked?.search.abort();
    this.asked = undefined;
    this.advice = NO_ADVICE;
  }
}

/** A puzzle is solved. In any other round the built-in bot says what it would do, from what the player sees. */
async function adviceFor(round: Round, previews: number, signal: AbortSignal): Promise<Advice> {
  if (!hasOwnGoal(round.setup))
    return { hint: hintFor(await hintBot(viewOf(round, previews), signal), round), outlook: 'advised' };
  const { status, steps } = await solveRound(round, { signal });
  if (status === 'solved') return { hint: hintFor(steps[0]!, round), outlook: 'winnable' };
  return { hint: null, outlook: status === 'impossible' ? 'lost' : 'unknown' };
}

function hintFor(placement: Placement, round: Round): Hint {
  const { cells, hold, actions } = placement;
  const { lock } = foresee(round, placement).happenings.find((happening) => happening.type === 'lock')!;
  return { type: lock.piece.type, cells, hold, actions };
}
