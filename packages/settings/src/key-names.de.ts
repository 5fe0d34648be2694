// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'keys.read-heights': 'Spaltenhöhen vorlesen',
  'keys.read-next': 'Nächste Figuren vorlesen',
  'keys.read-piece': 'Figur vorlesen',
  'keys.read-row': 'Zeile für Zeile vorlesen',
  'keys.read-score': 'Punkte vorlesen',
});
