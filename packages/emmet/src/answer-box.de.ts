// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.answer': 'Deine Abkürzung',
  'emmet.check': 'Prüfen',
});
