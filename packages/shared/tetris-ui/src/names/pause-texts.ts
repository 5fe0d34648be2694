import type { Translator } from '@tetris-elements/i18n';

export function pausedText({ msg }: Translator): string {
  return msg('Paused', { id: 'app.paused', desc: 'Heading on the paused field' });
}

/** What a pause says while it waits for a second restart. */
export function restartWarningText({ msg }: Translator): string {
  return msg('This round will be lost. Restart again to confirm.', {
    id: 'restart.warning',
    desc: 'On the paused field, after a first restart of a long round',
  });
}
