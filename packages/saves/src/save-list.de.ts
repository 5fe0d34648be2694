// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'saves.delete-heading': 'Diesen Spielstand löschen?',
  'saves.delete-text': ['„', 0, '“ wird endgültig gelöscht.'],
  'saves.deleted': 'Gelöscht.',
  'saves.empty': 'Noch keine Spielstände. Während einer Runde kannst du jederzeit speichern.',
  'saves.heading': 'Spielstände',
  'saves.import': 'Datei importieren',
  'saves.imported': 'Importiert. Der Spielstand steht ganz oben.',
  'saves.loaded': ['„', 0, '“ ist geladen. Starte das Spiel, um weiterzuspielen.'],
});
