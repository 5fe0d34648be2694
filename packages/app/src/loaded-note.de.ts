// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'app.loaded': 'Dein Spiel ist geladen. Mit Start geht es weiter.',
});
