import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';

/** The text of a hint, where the placement on the board doesn't say enough. */
export function hintText(
  { hint, outlook }: Pick<GameState, 'hint' | 'outlook'>,
  { msg }: Translator,
): string | undefined {
  switch (outlook) {
    case 'searching':
      return msg('Looking for a hint …', { id: 'advice.searching', desc: 'On the field' });
    case 'lost':
      return msg('This can no longer be won. Undo, or restart.', {
        id: 'advice.lost',
        desc: 'In place of a hint; the icon of action.undo follows. The button that starts again has several names, so name none',
      });
    case 'unknown':
      return msg('No hint was found here.', { id: 'advice.unknown', desc: 'The search has given up' });
    default:
      return hint?.hold
        ? msg('Hold this piece first.', {
            id: 'advice.hold',
            desc: 'The hint is for the piece that hold brings; the icon of action.hold follows',
          })
        : undefined;
  }
}
