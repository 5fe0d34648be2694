// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'say.hook-bottom-left': [0, ', Haken unten links.'],
  'say.hook-bottom-right': [0, ', Haken unten rechts.'],
  'say.hook-top-left': [0, ', Haken oben links.'],
  'say.hook-top-right': [0, ', Haken oben rechts.'],
  'say.lying': [0, ' liegend'],
  'say.picture-i': 'Das ist eine Stange aus vier Steinen.',
  'say.picture-l': 'Das ist eine Stange aus drei Steinen mit einem Haken an einem Ende.',
  'say.picture-o': 'Es ist zwei Steine breit und zwei hoch.',
  'say.picture-s': 'Das sind zweimal zwei Steine, die eine Stufe bilden.',
  'say.picture-t': 'Das ist eine Stange aus drei Steinen mit einer Spitze in der Mitte.',
  'say.point-down': 'T, Spitze nach unten.',
  'say.point-left': 'T, Spitze nach links.',
  'say.point-right': 'T, Spitze nach rechts.',
  'say.point-up': 'T, Spitze nach oben.',
  'say.square': 'O, Quadrat.',
  'say.standing': [0, ' stehend'],
  'say.step-left': [0, ', links höher.'],
  'say.step-right': [0, ', rechts höher.'],
});
