// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'saves.failed': ['Nicht gespeichert. ', 0],
  'saves.save': 'Speichern',
  'saves.saved': 'Gespeichert.',
  'saves.timeout': 'Es hat zu lange gedauert.',
});
