import type { Translator } from '@tetris-elements/i18n';

/** The words that more than one view shows. */
export function names({
  msg,
}: Translator): Record<'commands' | 'keyboard' | 'score' | 'lives' | 'solution', string> {
  return {
    commands: msg('Emmet commands', { id: 'emmet.commands', desc: 'The reference list, and its button' }),
    keyboard: msg('In-game keyboard', { id: 'emmet.keyboard', desc: 'The keyboard on the screen' }),
    score: msg('Score', { id: 'emmet.score', desc: 'Caption of the points' }),
    lives: msg('Lives', { id: 'emmet.lives', desc: 'Caption of the lives that are left' }),
    solution: msg('One right answer:', {
      id: 'emmet.solution',
      desc: 'Before the abbreviation, after a lost life',
    }),
  };
}
