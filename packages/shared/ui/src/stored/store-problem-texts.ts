import type { Translator } from '@tetris-elements/i18n';
import type { StoreReason } from '@tetris-elements/store';

/** For each way in which storage fails, a sentence for the player. */
export function storeProblemTexts({ msg }: Translator): Record<StoreReason, string> {
  return {
    denied: msg('The browser does not allow this page to store anything.', {
      id: 'store.denied',
      desc: 'Why storing failed',
    }),
    full: msg('The storage is full.', { id: 'store.full', desc: 'Why storing failed' }),
    blocked: msg('Another tab is blocking the storage. Close it and try again.', {
      id: 'store.blocked',
      desc: 'Why storing failed',
    }),
    closed: msg('The browser closed the connection to the storage. Try again.', {
      id: 'store.closed',
      desc: 'Why storing failed',
    }),
    offline: msg('A part of the game could not be downloaded.', {
      id: 'store.offline',
      desc: 'Why storing failed',
    }),
    failed: msg('The browser’s storage reported an error.', {
      id: 'store.failed',
      desc: 'Why storing failed',
    }),
  };
}
