// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.lost': 'Du hast kein Leben mehr.',
  'emmet.solved': 'Gelöst',
  'emmet.won': 'Du hast alle Aufgaben gelöst.',
});
