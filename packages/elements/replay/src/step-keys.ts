import { isShortcut } from '@tetris-elements/ui/input';

const STEP_KEYS: Record<string, number> = { ',': -1, '.': 1 };
const STEP_KEYS_ON_BUTTON: Record<string, number> = { ...STEP_KEYS, ArrowLeft: -1, ArrowRight: 1 };

/** How many pieces a key steps. Comma and full stop step as in a video player, and on a button the arrows do too. */
export function piecesForKey(event: KeyboardEvent): number | undefined {
  const path = event.composedPath() as Element[];
  const origin = path[0]!;
  // The page may have put a text field of its own among the parts.
  const isOurs =
    path.some(({ localName }) => localName === 'tetris-replay-bar') || origin.matches('[role=application]');
  if (!isOurs || isShortcut(event)) return undefined;
  return (origin.matches('button') ? STEP_KEYS_ON_BUTTON : STEP_KEYS)[event.key];
}
