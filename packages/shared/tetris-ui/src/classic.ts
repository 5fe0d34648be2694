import type { GameState } from '@tetris-elements/protocol';

/** Whether this is the game that the college ordered. Its running round has no extras: no effects, no figures beyond the score. */
export function isClassic({ rules, mode }: Pick<GameState, 'rules' | 'mode'>): boolean {
  return rules === 'bib' && mode === 'marathon';
}
