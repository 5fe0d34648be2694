// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'store.blocked': 'Ein anderer Tab blockiert den Speicher. Schließe ihn und versuche es noch einmal.',
  'store.closed': 'Der Browser hat die Verbindung zum Speicher getrennt. Versuche es noch einmal.',
  'store.denied': 'Der Browser erlaubt dieser Seite nicht, etwas zu speichern.',
  'store.failed': 'Der Speicher des Browsers meldet einen Fehler.',
  'store.full': 'Der Speicher ist voll.',
  'store.offline': 'Ein Teil des Spiels ließ sich nicht herunterladen.',
});
