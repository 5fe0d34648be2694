import type { MutableStep } from './mutable-step.js';
import type { Outcome } from './round.js';

/** In a match it ends the other side's round too. */
export function endRound(step: MutableStep, outcome: Outcome): void {
  const { round, happenings, player } = step;
  round.outcome = outcome;
  round.elapsed = Math.ceil(round.elapsed);
  round.piece = round.fallAt = round.lockAt = round.repeatAt = null;
  round.leaning = false;
  happenings.push({ type: 'over', outcome });

  const other = player ?? (round.rival && { round: round.rival, happenings: [] });
  if (!other || other.round.outcome) return;
  other.round.elapsed = round.elapsed;
  const hasLost = outcome.reason === 'top-out' || outcome.reason === 'resigned';
  endRound(other, hasLost ? { won: true, reason: 'knockout' } : { won: false, reason: outcome.reason });
}
