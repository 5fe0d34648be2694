// Generated from xliff/de.xlf by `npm run messages`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
  'app.watch': 'Ansehen',
  'reason.goal': 'Du hast alle Zeilen geschafft.',
  'reason.piece-limit': 'Du hast keine Figuren mehr.',
  'reason.time': 'Die zwei Minuten sind um.',
  'reason.top-out': 'Die Steine sind oben angekommen.',
});
