// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'app.notice':
    'Tetris ist eine eingetragene Marke ihres Inhabers. Dies ist ein Lernprojekt ohne Verbindung zu ihm. Musik und Grafik stammen von uns.',
  'app.quit': 'Beenden',
});
