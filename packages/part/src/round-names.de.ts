// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'mode.marathon': 'Marathon',
  'mode.relaxed': 'Entspannt',
  'mode.sprint': 'Sprint',
  'mode.ultra': 'Ultra',
  'rules.modern': 'Modern',
});
