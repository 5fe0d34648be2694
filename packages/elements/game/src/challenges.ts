import { attributeOf } from '@tetris-elements/engine';
import { challengeName, challengeSetup } from '@tetris-elements/formats';
import { UNRANKED_FIELDS } from '@tetris-elements/protocol/round-attributes';
import type { Challenges, ExtrasHost } from './extras.js';

export const challenges: Challenges = {
  nameOf: challengeName,
  setupOf: challengeSetup,
  conflictIn(attributes) {
    const ignored = UNRANKED_FIELDS.filter((name) => attributes[name]).map(attributeOf);
    return ignored.length ? `A challenge ignores ${ignored.join(', ')}.` : undefined;
  },
  refusal: { type: 'error', code: 'not-in-challenge', message: 'A challenge allows no saving or loading.' },
  followDate,
};

/**
 * Lets a waiting game show the new `daily` or `weekly` challenge when somebody returns to it. That needs no timer,
 * and `start` reads the date by itself.
 */
function followDate(game: ExtrasHost, signal: AbortSignal): void {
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
