import type { Draft, Outcome } from './round.js';

export function end({ round, happenings }: Draft, outcome: Outcome): void {
  round.outcome = outcome;
  round.elapsed = Math.ceil(round.elapsed);
  round.piece = round.fallAt = round.lockAt = round.repeatAt = null;
  round.leaning = false;
  happenings.push({ type: 'over', outcome });
}
