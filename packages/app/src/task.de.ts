// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'summary.goal.one': ['Schaffe ', 0, ' Zeile, um zu gewinnen.'],
  'summary.goal.other': ['Schaffe ', 0, ' Zeilen, um zu gewinnen.'],
});
