// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'entry.best': 'Neuer Rekord!',
  'entry.confirm': 'Eintragen',
  'entry.confirmed': 'Eingetragen ✓',
  'entry.failed': ['Dein Ergebnis wurde nicht gespeichert. ', 0],
  'entry.name': 'Dein Name',
  'entry.name-failed': ['Dein Name wurde nicht gespeichert. ', 0],
  'entry.place': ['Platz ', 0, ' in der Bestenliste'],
  'entry.retry': 'Noch einmal versuchen',
  'entry.stored': 'Dein Name ist gespeichert.',
});
