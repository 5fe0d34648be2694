// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'say.cleared.one': [0, ' Zeile geschafft.'],
  'say.cleared.other': [0, ' Zeilen geschafft.'],
  'say.lost': 'Das Spiel ist vorbei.',
  'say.paused': 'Pause.',
  'say.points': ['Plus ', 0, '.'],
  'say.won': 'Du hast gewonnen!',
});
