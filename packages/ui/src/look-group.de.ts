// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'settings.as-page': 'Wie die Seite',
  'settings.lang': 'Sprache',
  'settings.look': 'Sprache und Aussehen',
  'settings.scale': 'Größe',
  'settings.theme': 'Farben',
  'theme.bib': 'Hell',
  'theme.contrast': 'Hoher Kontrast',
  'theme.dark': 'Dunkel',
  'theme.retro': 'Retro',
});
