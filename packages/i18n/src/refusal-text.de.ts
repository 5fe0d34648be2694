// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'xliff.broken': ['Das XML hat einen Fehler in Zeile ', 0, '.'],
  'xliff.cut-off': 'Der Datei fehlt das Ende.',
  'xliff.empty': 'Die Datei ist leer.',
  'xliff.entity': [
    'In Zeile ',
    0,
    ' steht ein &, das XML nicht kennt. Schreibe &amp; oder das Zeichen selbst.',
  ],
  'xliff.http': ['Der Server hat mit Status ', 0, ' geantwortet.'],
  'xliff.no-language': 'Trage bei target-language (in XLIFF 2: trgLang) einen Sprachcode wie fr ein.',
  'xliff.no-messages': 'Die Datei enthält keinen übersetzten Text mit einer ID des Spiels.',
  'xliff.not-xliff': 'Das ist keine XLIFF-Datei.',
  'xliff.refused': [0, ' lässt sich nicht verwenden. ', 1],
  'xliff.skipped': ['In ', 0, ' wurden Texte mit falschem Platzhalter oder doppelter ID ausgelassen: ', 1],
  'xliff.still-german': 'Bei target-language steht noch de. Trage dort den Code der neuen Sprache ein.',
  'xliff.too-large': 'Die Datei ist größer als 2 MB.',
  'xliff.too-many': ['Die Datei enthält mehr als ', 0, ' Sprachen.'],
  'xliff.unknown-encoding': ['Die Kodierung ', 0, ' ist unbekannt. Speichere die Datei als UTF-8.'],
  'xliff.unreachable':
    'Die Datei ließ sich nicht abrufen: Das Netz, der Browser oder eine Vorgabe der Seite hat es verhindert.',
  'xliff.unreadable': 'Die Datei ließ sich nicht lesen.',
  'xliff.wrong-encoding': [
    'Die Datei sollte in ',
    0,
    ' kodiert sein, ist es aber nicht. Speichere sie als UTF-8.',
  ],
});
