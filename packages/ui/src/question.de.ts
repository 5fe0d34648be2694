// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'home.heading': 'Runde abbrechen?',
  'home.text': 'Du kommst zurück zum Start. Diese Runde wird nicht gespeichert.',
  'question.no': 'Nein',
  'question.yes': 'Ja',
});
