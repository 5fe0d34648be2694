// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'app.replay': 'Aufzeichnung',
  'app.watch-file': 'Aufzeichnung aus einer Datei ansehen',
  'quit.heading': 'Spiel beenden?',
  'quit.text': 'Das Spiel wird geschlossen. Diese Runde wird nicht gespeichert.',
});
