// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'emmet.command.attribute': 'Setzt Attribute. Ein Wert mit Leerzeichen braucht Anführungszeichen.',
  'emmet.command.child': 'Kind: setzt das nächste Element hinein.',
  'emmet.command.class': 'Fügt eine Klasse hinzu. Es dürfen mehrere sein.',
  'emmet.command.climb': 'Aufstieg: geht eine Ebene zurück nach außen.',
  'emmet.command.count': '$@5 zählt ab 5, und $@- zählt rückwärts.',
  'emmet.command.group': 'Gruppiert Elemente, sodass sie als eines zählen.',
  'emmet.command.id': 'Gibt einem Element seine ID.',
  'emmet.command.implied': 'Vor # und . darfst du div weglassen, in einer Liste li.',
  'emmet.command.number': 'Nummeriert die Wiederholungen: 1, 2, 3.',
  'emmet.command.sibling': 'Geschwister: setzt das nächste Element dahinter.',
  'emmet.command.tag': 'Tippe den Namen des Tags, ohne spitze Klammern.',
  'emmet.command.text': 'Schreibt Text in ein Element.',
  'emmet.command.times': 'Wiederholt ein Element so oft, wie die Zahl sagt.',
  'emmet.command.zeros': 'Nummeriert zweistellig: 01, 02, 03.',
});
