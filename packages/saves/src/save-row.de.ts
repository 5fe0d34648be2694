// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'saves.delete': 'Löschen',
  'saves.export': 'Exportieren',
  'saves.load': 'Laden',
  'saves.undated': 'Datum unbekannt',
});
