// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'preview.hold': 'Halten',
  'preview.next': 'Nächste',
});
