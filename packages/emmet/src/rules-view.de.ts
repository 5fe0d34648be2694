// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.rules.goal':
    'Code-Editoren machen aus kurzen Emmet-Abkürzungen HTML. Du siehst das HTML: Tippe eine Abkürzung dafür und drücke Enter. Jede Antwort, die dieselben Elemente ergibt, ist richtig. Löse die letzte Aufgabe, um zu gewinnen.',
  'emmet.rules.lives': [
    'Du hast ',
    0,
    ' Leben. ',
    1,
    ' falsche Antworten in Folge kosten eines; danach siehst du eine richtige Antwort und kannst sie eintippen. Ist kein Leben mehr übrig, ist das Spiel vorbei.',
  ],
  'emmet.rules.right': 'Eine richtige Antwort',
  'emmet.rules.short': 'Nicht länger als unsere',
});
