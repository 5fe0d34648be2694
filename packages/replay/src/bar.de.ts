// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'replay.empty': 'Öffne eine Aufzeichnung, um eine Runde noch einmal anzusehen.',
  'replay.export': 'Exportieren',
  'replay.import': 'Datei öffnen',
  'replay.play': 'Abspielen',
  'replay.position': [0, ' von ', 1],
  'replay.seek': 'Position',
  'replay.speed': 'Tempo',
});
