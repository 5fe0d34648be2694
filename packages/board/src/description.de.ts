// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'board.read-heights': 'die Höhen',
  'board.read-next': 'die nächsten Figuren',
  'board.read-piece': 'die Figur',
  'board.read-row': 'Zeile für Zeile',
  'board.read-score': 'die Punkte',
  'board.reading-keys': ['Diese Tasten lesen beim Spielen vor: ', 0, '.'],
  'board.relaxed': ['Im Modus ', 0, ' fällt nichts von allein.'],
});
