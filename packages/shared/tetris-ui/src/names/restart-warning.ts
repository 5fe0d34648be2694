import type { Translator } from '@tetris-elements/i18n';

/** What a pause says while it waits for a second restart. */
export function restartWarning({ msg }: Translator): string {
  return msg('This round will be lost. Restart again to confirm.', {
    id: 'restart.warning',
    desc: 'On the paused field, after a first restart of a long round',
  });
}
