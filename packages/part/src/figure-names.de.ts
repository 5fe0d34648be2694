// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'figure.level': 'Level',
  'figure.lines': 'Zeilen',
  'figure.score': 'Punkte',
  'figure.time': 'Zeit',
});
