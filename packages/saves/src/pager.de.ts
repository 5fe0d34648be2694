// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'saves.newer': 'Neuere Spielstände',
  'saves.older': 'Ältere Spielstände',
  'saves.range': [0, '–', 1, ' von ', 2],
});
