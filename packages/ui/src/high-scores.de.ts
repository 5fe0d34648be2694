// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'scores.clear-heading': 'Alle Bestenlisten löschen?',
  'scores.clear-text': 'Alle Ergebnisse und Namen werden endgültig gelöscht, in jeder Liste.',
});
