// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'languages.hint': 'Eine Übersetzung im XLIFF-Format fügt eine Sprache hinzu.',
  'languages.load': 'Sprachdatei laden',
  'languages.loaded': ['Geladen: ', 0],
  'languages.not-kept': 'Die Datei ließ sich nicht speichern. Sie gilt, bis du diese Seite schließt.',
  'languages.remove': [0, ' entfernen'],
  'languages.removed': [0, ' ist entfernt.'],
});
