// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'scores.caption': 'Bestenliste',
  'scores.empty': 'Noch leer. Hol dir Platz 1!',
});
