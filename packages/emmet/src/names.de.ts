// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.commands': 'Emmet-Befehle',
  'emmet.keyboard': 'Spieltastatur',
  'emmet.lives': 'Leben',
  'emmet.score': 'Punkte',
  'emmet.solution': 'Eine richtige Antwort:',
});
