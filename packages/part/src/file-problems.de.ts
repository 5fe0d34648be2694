// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'file.cut-off': 'Diese Datei ist abgeschnitten. Kopiere oder exportiere sie noch einmal.',
  'file.empty': 'Diese Datei ist leer.',
  'file.finished': 'Diese Runde ist schon vorbei.',
  'file.impossible': 'Diese Stellung ist nach den Regeln nicht möglich.',
  'file.malformed': 'Die Daten sind beschädigt.',
  'file.mismatch': 'Diese Aufzeichnung endet nicht mit dem Ergebnis, das sie angibt.',
  'file.newer-version': 'Das stammt aus einer neueren Version des Spiels.',
  'file.not-a-replay': 'Das ist keine Aufzeichnung.',
  'file.not-a-round': 'Das ist kein Spielstand.',
  'file.not-json': 'Diese Datei stammt nicht aus diesem Spiel oder ist beschädigt: Sie ist kein JSON.',
  'file.too-large': ['Diese Datei ist zu groß. Die Grenze liegt bei ', 0, ' MB.'],
  'file.unreadable': 'Diese Datei ließ sich nicht lesen.',
});
