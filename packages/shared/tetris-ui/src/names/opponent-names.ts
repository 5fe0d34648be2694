import { str, type Translator } from '@tetris-elements/i18n';

/** A level of the built-in bot, or without one any opponent. */
export function opponentName(level: number | null, { msg }: Translator): string {
  return level
    ? msg(str`Bot ${level}`, {
        id: 'opponent.level',
        desc: 'The computer at a level from 1 to 10; keep it short',
      })
    : msg('Opponent', { id: 'opponent.name', desc: 'The other side of a match' });
}
