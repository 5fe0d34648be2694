// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'rules.feats':
    'Die Punkte werden mit dem Level malgenommen. Es steigt alle zehn Zeilen. Bei einem T-Spin drehst du ein T in eine enge Lücke. Extrapunkte gibt es für schwierige Zeilen in Folge, für Combos, für ein leeres Feld und fürs Fallenlassen.',
  'rules.goal':
    'Schiebe und drehe die fallenden Figuren so, dass ganze Zeilen voll werden. Eine volle Zeile verschwindet und bringt Punkte. Die Runde endet, wenn die Steine oben ankommen.',
  'rules.keys': 'Tasten',
  'rules.mini': 'Mini-T-Spin, 0 bis 2 Zeilen',
  'rules.rows.one': [0, ' Zeile'],
  'rules.rows.other': [0, ' Zeilen'],
  'rules.spin': 'T-Spin, 0 bis 3 Zeilen',
});
