import { isRace, MODES } from '@tetris-elements/engine';
import type { Replay } from './replay.js';

/**
 * What a round enters into its score list: the milliseconds of a race, the level that was beaten in a match, and else
 * the points. It is null for a race or a match that was lost, and for a match against a bot without a level.
 */
export function listValueOf({
  setup: { mode, opponent },
  result: { won, score, elapsed },
}: {
  readonly setup: Pick<Replay['setup'], 'mode' | 'opponent'>;
  readonly result: Pick<Replay['result'], 'won' | 'score' | 'elapsed'>;
}): { value: number; lowestWins: boolean } | null {
  if (MODES[mode].match) return won && opponent ? { value: opponent, lowestWins: false } : null;
  if (isRace(mode)) return won ? { value: elapsed, lowestWins: true } : null;
  return { value: score, lowestWins: false };
}
