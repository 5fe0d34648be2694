import { KeyLabels } from '@tetris-elements/part/key-labels';
import type { KeyAction } from '@tetris-elements/protocol';
import type { Screen } from './screen.js';

const labelsByScreen = new WeakMap<Screen, KeyLabels>();

/** What is printed on the keys of an action. */
export function keyLabelsOf(screen: Screen, action: KeyAction): string[] {
  const labels = labelsByScreen.get(screen) ?? new KeyLabels(screen.app);
  labelsByScreen.set(screen, labels);
  return screen.state.settings.keys[action].map((code) => labels.of(code, screen.t));
}
