import type { Translator } from '@tetris-elements/i18n';

export function outcomeHeading(won: boolean, { msg }: Translator): string {
  return won
    ? msg('You won!', { id: 'result.won', desc: 'Heading of the result dialog' })
    : msg('Game over', { id: 'result.lost', desc: 'Heading of the result dialog' });
}
