// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.key.capitals': 'Großbuchstaben',
  'emmet.key.clear': 'Alles löschen',
  'emmet.key.erase': 'Rücktaste',
  'emmet.key.left': 'Cursor nach links',
  'emmet.key.letters': 'Alle Buchstaben',
  'emmet.key.right': 'Cursor nach rechts',
  'emmet.key.space': 'Leerzeichen',
});
