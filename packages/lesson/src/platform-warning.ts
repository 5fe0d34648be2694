import { html, nothing } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { changing } from '@tetris-elements/ui/widgets';
import type { Keeper } from './keeper.js';
import { PlatformKeeper, type PlatformTrouble } from './platform-keeper.js';

/**
 * It stands above the card, which fills the window and is inert behind a result. It is an alert because a live region
 * does not read out what it holds from the start.
 */
export function platformWarning(keeper: Keeper, t: Translator): unknown {
  if (!(keeper instanceof PlatformKeeper) || !keeper.trouble) return nothing;
  const words = troubleWords(keeper.trouble, t);
  return html`<p class="platform-warning" part="warning" role="alert">${changing(words)}</p>`;
}

function troubleWords(trouble: PlatformTrouble, { msg }: Translator): string {
  return trouble === 'missing'
    ? msg(
        'The learning platform was not found, so nothing is saved. You can still play. Hand in before you close this page.',
        {
          id: 'lesson.platform.missing',
          desc: 'Such as Moodle; Hand in is the button lesson.hand-in',
        },
      )
    : msg(
        'The learning platform is not saving your progress. You can still play. Hand in before you close this page.',
        {
          id: 'lesson.platform.refused',
          desc: 'Such as Moodle; Hand in is the button lesson.hand-in',
        },
      );
}
