// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'keys.cancel': 'Abbrechen',
  'keys.press': 'Drücke die Taste, die du möchtest.',
  'keys.refused': 'Diese Taste geht nicht. Nimm eine andere.',
  'keys.remove': 'Taste entfernen',
  'keys.way-out': 'Mit Tab kommst du zu „Abbrechen“.',
});
