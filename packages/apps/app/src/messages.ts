import type { Translator } from '@tetris-elements/i18n';

export function trademarkText({ msg }: Translator): string {
  return msg(
    'Tetris is a registered trademark of its owner. This is an educational project with no tie to it. Music and art are our own.',
    { id: 'app.notice', desc: 'Trademark notice' },
  );
}
