// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'say.blocked': 'Geht nicht.',
  'say.column': ['Spalte ', 0, '.'],
  'say.columns': ['Spalten ', 0, ' bis ', 1, '.'],
  'say.distance.one': ['Fällt noch ', 0, ' Zeile.'],
  'say.distance.other': ['Fällt noch ', 0, ' Zeilen.'],
  'say.fills.one': ['Füllt ', 0, ' Zeile.'],
  'say.fills.other': ['Füllt ', 0, ' Zeilen.'],
  'say.holding': ['Du hältst ', 0, '.'],
  'say.holes.one': ['Lässt ', 0, ' Loch.'],
  'say.holes.other': ['Lässt ', 0, ' Löcher.'],
  'say.landed': 'Gelandet.',
  'say.lands': ['Landet in Zeile ', 0, '.'],
  'say.new': ['Neu: ', 0],
  'say.no-hold': 'Halten geht nicht.',
  'say.no-hole': 'Kein Loch.',
  'say.resumed': 'Es geht weiter.',
});
