import type { Action } from '@tetris-elements/engine';

/** What a player can have read aloud. */
export const READINGS = ['piece', 'next', 'heights', 'row', 'score'] as const;
export type Reading = (typeof READINGS)[number];

/** All that a gamepad's button can do. `pause` also starts a round. */
export type ButtonAction = Action | 'pause' | 'restart' | 'undo' | 'hint';

/** All that a key can do. */
export type KeyAction = ButtonAction | `read-${Reading}`;

/** `KeyboardEvent.code` values, which name a position and so suit every layout. */
export type KeyBindings = { readonly [Name in KeyAction]: readonly string[] };

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  'soft-drop': ['ArrowDown', 'KeyS'],
  'hard-drop': ['Space'],
  'rotate-left': ['KeyQ', 'KeyZ'],
  'rotate-right': ['ArrowUp', 'KeyW', 'KeyX'],
  'rotate-180': ['KeyE', 'KeyV'],
  hold: ['KeyC'],
  undo: ['KeyU', 'Backspace'],
  hint: ['KeyH'],
  restart: ['KeyR'],
  pause: ['KeyP', 'Escape'],
  'read-piece': ['Digit1'],
  'read-next': ['Digit2'],
  'read-heights': ['Digit3'],
  'read-row': ['Digit4'],
  'read-score': ['Digit5'],
};

export const KEYS_PER_ACTION = 3;

export function actionForKey(keys: KeyBindings, code: string): KeyAction | undefined {
  return (Object.keys(keys) as KeyAction[]).find((action) => keys[action].includes(code));
}

/** Buttons by their numbers in the standard mapping of gamepads. */
export type ButtonBindings = { readonly [Name in ButtonAction]: readonly number[] };

export const DEFAULT_BUTTONS: ButtonBindings = {
  left: [14],
  right: [15],
  'soft-drop': [13],
  'hard-drop': [12],
  'rotate-left': [0, 2],
  'rotate-right': [1, 3],
  'rotate-180': [7],
  hold: [4, 5],
  undo: [6],
  hint: [11],
  restart: [8],
  pause: [9],
};
