// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'hint.goal': 'Fülle ganze Zeilen!',
  'hint.keys': [
    'Schieben mit ',
    0,
    ' und ',
    1,
    ', drehen mit ',
    2,
    ', fallen lassen mit ',
    3,
    '. Oder nimm die Knöpfe.',
  ],
  'hint.touch': 'Ziehen schiebt, Tippen dreht. Oder nimm die Knöpfe.',
});
