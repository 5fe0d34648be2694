// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'say.empty': 'Das Feld ist leer.',
  'say.first-row': 'Von oben.',
  'say.goal': ['Ziel: ', 0, '.'],
  'say.heights': ['Höhen: ', 0, '.'],
  'say.last-row': 'Das ist ganz unten.',
  'say.next': ['Danach: ', 0, '.'],
  'say.no-piece': 'Gerade ist keine Figur im Spiel.',
  'say.pieces-left': ['Figuren übrig: ', 0, '.'],
  'say.range': [0, ' bis ', 1],
  'say.row': ['Zeile ', 0, ', frei: ', 1, '.'],
  'say.time-left': ['Restzeit: ', 0, '.'],
});
