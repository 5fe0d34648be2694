// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'keys.add': [0, ': Taste hinzufügen'],
  'keys.change': [0, ': Taste ', 1, ' ändern'],
  'keys.conflict': [0, ' ist auch die Taste für „', 1, '“.'],
  'keys.moved': [0, ' war die Taste für „', 1, '“. Dafür gilt jetzt: ', 2],
  'keys.moved-last': [0, ' war die Taste für „', 1, '“. Dafür fehlt jetzt eine Taste.'],
  'keys.none': 'Dafür gibt es keine Taste.',
});
