import type { Coordinator } from '@tetris-elements/protocol';

/** A replay publishes what a game does, but nobody plays it. */
export function isReplay(game: Coordinator | null): boolean {
  return game?.localName === 'tetris-replay';
}
