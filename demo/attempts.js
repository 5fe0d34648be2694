// The words that both course apps use.
import { say } from './shared/language.js';

export const inLines = (count) =>
  count === 1 ? say('1 line', '1 Zeile') : say(`${count} lines`, `${count} Zeilen`);

export const verdictText = (passed) =>
  passed ? say('Passed', 'Bestanden') : say('Not passed yet', 'Noch nicht bestanden');

/** Describes a round by the `detail` of its `tetris-over`. */
export function attemptText({ lines, score, matchesPage }, index) {
  const text = say(
    `Attempt ${index + 1}: ${inLines(lines)}, ${score} points`,
    `Versuch ${index + 1}: ${inLines(lines)}, ${score} Punkte`,
  );
  return matchesPage ? text : `${text} ${say('(another task)', '(andere Aufgabe)')}`;
}
