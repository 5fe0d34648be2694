import type { Translator } from '@tetris-elements/i18n';

/** The captions of a round's figures, during it and in its result. */
export function figureNames({
  msg,
}: Translator): Record<'score' | 'lines' | 'level' | 'time' | 'attack', string> {
  return {
    score: msg('Score', { id: 'figure.score', desc: 'Caption of the points' }),
    lines: msg('Lines', { id: 'figure.lines', desc: 'Caption of the number of cleared rows' }),
    level: msg('Level', { id: 'figure.level', desc: 'Caption of the speed level' }),
    time: msg('Time', { id: 'figure.time', desc: 'Caption of the clock' }),
    attack: msg('Attack', {
      id: 'figure.attack',
      desc: 'Caption of the rows that a player’s clears were worth in a match',
    }),
  };
}
