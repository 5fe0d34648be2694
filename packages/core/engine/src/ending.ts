import type { Draft } from './draft.js';
import type { Outcome } from './round.js';

/** In a match it ends the other side too. */
export function end(draft: Draft, outcome: Outcome): void {
  const { round, happenings, player } = draft;
  round.outcome = outcome;
  round.elapsed = Math.ceil(round.elapsed);
  round.piece = round.fallAt = round.lockAt = round.repeatAt = null;
  round.leaning = false;
  happenings.push({ type: 'over', outcome });

  const other = player ?? (round.rival && { round: round.rival, happenings: [] });
  if (!other || other.round.outcome) return;
  other.round.elapsed = round.elapsed;
  const isBeaten = outcome.reason === 'top-out' || outcome.reason === 'resigned';
  end(other, isBeaten ? { won: true, reason: 'knockout' } : { won: false, reason: outcome.reason });
}
