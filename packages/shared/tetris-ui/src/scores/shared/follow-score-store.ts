import type { ReactiveElement } from 'lit';
import type { Coordinator } from '@tetris-elements/protocol';
import { keepFresh, sharedScoresOf } from './game-store.js';
import type { SharedScores } from './shared-scores.js';

/**
 * Renders the host again when its game's `scoreStore` is set or has something new, and keeps that store in use. It
 * asks for the game before each render, and when the returned function is called.
 */
export function followScoreStore(
  host: ReactiveElement,
  gameOf: () => Coordinator | null | undefined,
): () => void {
  let followed: { game: Coordinator; shared?: SharedScores; following: AbortController } | undefined;
  let store: unknown;
  const render = (): void => host.requestUpdate();
  const follow = (): void => {
    const game = (host.isConnected && gameOf()) || undefined;
    const shared = game && sharedScoresOf(game);
    store = game?.scoreStore;
    if (game === followed?.game && shared === followed?.shared) return;
    followed?.following.abort();
    followed = game && { game, shared, following: new AbortController() };
    if (!game) return;
    const { signal } = followed!.following;
    game.addEventListener('tetris-state', () => game.scoreStore !== store && render(), { signal });
    if (!shared) return;
    keepFresh(shared, game, signal);
    shared.addEventListener('change', render, { signal });
  };
  host.addController({ hostConnected: render, hostUpdate: follow, hostDisconnected: follow });
  return follow;
}
