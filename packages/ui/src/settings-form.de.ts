// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'settings.computer': 'Auf diesem Computer',
  'settings.not-kept':
    'Deine Einstellungen gelten nur, bis du diese Seite schließt: Der Speicher des Browsers ist gesperrt oder voll.',
  'settings.reset': 'Einstellungen zurücksetzen',
  'settings.reset-heading': 'Alle Einstellungen zurücksetzen?',
  'settings.reset-text': 'Jede Einstellung ist dann wieder wie am Anfang. Sonst wird nichts gelöscht.',
});
