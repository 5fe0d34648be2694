import type { Listeners } from '@tetris-elements/ui/listeners';

/** Fetches the code for gamepads only once there is one. */
export function whenGamepadIsThere(
  listeners: Listeners,
  use: (code: typeof import('./gamepad.js')) => void,
): void {
  const load = (): void => void import('./gamepad.js').then(use, console.warn);
  listeners.add(window, 'gamepadconnected', load);
  if (connectedGamepads().length) load();
}

export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied gamepads, and a page without HTTPS may lack the function.
    return [];
  }
}
