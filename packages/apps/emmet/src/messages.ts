import type { Translator } from '@tetris-elements/i18n';

/** The labels that more than one view shows. */
export function emmetNames({ msg }: Translator) {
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
