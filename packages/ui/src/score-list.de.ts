// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'scores.clear': 'Bestenliste löschen',
  'scores.nameless': 'Ohne Namen',
  'scores.watch': ['Ansehen: Platz ', 0, ', ', 1],
});
