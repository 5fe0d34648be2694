// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.difference': ['Wo in der Vorlage ', 0, ' steht, steht bei dir ', 1, '.'],
  'emmet.different': 'Das ergibt anderes HTML.',
  'emmet.empty': 'Tippe zuerst eine Abkürzung.',
  'emmet.lost-life': 'Das hat ein Leben gekostet.',
  'emmet.nothing': 'nichts mehr',
  'emmet.progress': ['Aufgabe ', 0, ' von ', 1],
  'emmet.random': 'lorem ergibt zufälligen Text und passt deshalb nie.',
  'emmet.right': ['Richtig! +', 0],
  'emmet.right.long': ['Richtig! +', 0, '. Es wäre noch kürzer gegangen.'],
  'emmet.syntax': 'Das kann Emmet nicht lesen.',
  'emmet.syntax.at': ['Bei Zeichen ', 0, ' kommt Emmet nicht weiter.'],
  'emmet.syntax.space': ['Zeichen ', 0, ' ist ein Leerzeichen, da hört Emmet auf.'],
  'emmet.too-large': ['Zu groß: Eine Antwort ergibt höchstens ', 0, ' Elemente.'],
  'emmet.too-long': ['Zu lang: Eine Antwort hat höchstens ', 0, ' Zeichen.'],
  'emmet.tries.one': ['Noch ', 0, ' Versuch.'],
  'emmet.tries.other': ['Noch ', 0, ' Versuche.'],
});
