// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.settings.keyboard': 'Ohne sie öffnet ein Handy seine eigene Tastatur.',
  'emmet.settings.typing': 'Tippen',
});
