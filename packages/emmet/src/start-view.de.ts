// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.motto': 'Wenig tippen, viel HTML bekommen.',
  'emmet.start': 'Start',
});
