// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'action.hard-drop': 'Fallen lassen',
  'action.hold': 'Halten',
  'action.left': 'Nach links',
  'action.pause': 'Pause',
  'action.resume': 'Weiter',
  'action.right': 'Nach rechts',
  'action.rotate-left': 'Links drehen',
  'action.rotate-right': 'Rechts drehen',
  'action.soft-drop': 'Nach unten',
});
