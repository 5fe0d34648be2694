import { challengeName } from '@tetris-elements/formats';
import type { ExtrasHost } from './extras.js';

/**
 * Lets a waiting game show the new `daily` or `weekly` challenge when somebody returns to it. That needs no timer,
 * and `start` reads the date by itself.
 */
export function followDate(game: ExtrasHost, signal: AbortSignal): void {
  const check = (): void => {
    if (!game.challenge) return;
    const { status, challenge } = game.state;
    if ((status === 'ready' || status === 'closed') && challenge !== challengeName(game.challenge))
      game.batch();
  };
  const page = game.ownerDocument;
  for (const type of ['visibilitychange', 'pointerover', 'keydown'])
    page.addEventListener(type, check, { signal, capture: true });
  page.defaultView?.addEventListener('focus', check, { signal });
}
