import type { Round } from '@tetris-elements/engine';
import type { FindHint, HintResult } from './extras.js';

const NO_HINT: HintResult = { hint: null, outlook: null };

/** Holds the hint for one piece, and drops it when it no longer fits the round. */
export class HintController {
  result = NO_HINT;

  private request?: { readonly round: Round; readonly search: AbortController };

  /** @param game Publishes the result of a search, which arrives outside any command. */
  constructor(private readonly game: { batch(work: () => void): void }) {}

  search(findHint: FindHint, round: Round, previews: number): void {
    if (this.result.outlook === 'searching' && this.request!.round.piece === round.piece) return;
    this.clear();
    const search = new AbortController();
    const { signal } = search;
    this.request = { round, search };
    this.result = { hint: null, outlook: 'searching' };
    findHint(round, previews, signal).then(
      (result) => !signal.aborted && this.game.batch(() => void (this.result = result)),
      (error: unknown) => !signal.aborted && reportError(error),
    );
  }

  /** Called with the round after each change, and with null while none is being played. */
  update(round: Round | null): void {
    if (!this.request) return;
    const { hint, outlook } = this.result;
    const { setup, lockedPieces, holdUsed } = this.request.round;
    if (round?.setup !== setup || round.lockedPieces !== lockedPieces) return this.clear();
    if (round.holdUsed === holdUsed || outlook === 'lost') return;
    if (!hint?.hold) return this.clear();
    // The player has used hold as the hint said, so the rest of it still applies.
    this.request = { ...this.request, round };
    this.result = { outlook, hint: { ...hint, hold: false, actions: hint.actions.slice(1) } };
  }

  private clear(): void {
    this.request?.search.abort();
    this.request = undefined;
    this.result = NO_HINT;
  }
}
