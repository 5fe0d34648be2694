// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'feat.back-to-back': 'Back-to-Back',
  'feat.combo': ['Combo ', 0],
  'feat.double': [0, ' Double'],
  'feat.four': 'Tetris!',
  'feat.mini': 'Mini-T-Spin',
  'feat.perfect': 'Alles abgeräumt!',
  'feat.single': [0, ' Single'],
  'feat.spin': 'T-Spin',
  'feat.triple': [0, ' Triple'],
});
