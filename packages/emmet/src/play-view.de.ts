// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.typed': 'Deine Eingabe',
  'emmet.yours': 'Dein Ergebnis',
});
