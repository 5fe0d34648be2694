// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'chooser.mode': 'Modus',
  'chooser.rules': 'Regelwerk',
  'summary.bib': 'Vier Figuren, gleiches Tempo.',
  'summary.marathon': 'Spiele, bis das Feld voll ist.',
  'summary.modern': 'Sieben Figuren, Halten, mehr Tempo.',
  'summary.relaxed': 'Keine Eile: Nichts fällt von selbst.',
  'summary.sprint': 'Schaffe 40 Zeilen gegen die Uhr.',
  'summary.ultra': 'Sammle zwei Minuten lang Punkte.',
});
