import type { Action } from '@tetris-elements/protocol';

export type PadAction = Action | 'start';

/** One button, or one direction of the stick, that is down. */
export interface PadInput {
  readonly action: PadAction;
  /** It is down by accident, and must do nothing until it has been released. */
  readonly slipped?: boolean;
}

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** By their numbers in the standard mapping. */
const BUTTONS: [button: number, action: PadAction][] = [
  [0, 'rotate-left'],
  [1, 'rotate-right'],
  [2, 'rotate-left'],
  [3, 'rotate-right'],
  [4, 'hold'],
  [5, 'hold'],
  [9, 'start'],
  [DOWN, 'soft-drop'],
  [LEFT, 'left'],
  [RIGHT, 'right'],
  [UP, 'hard-drop'],
];

/** The left stick has no hard drop, because it springs back past its centre. */
const STICK: [axis: number, sign: number, action: PadAction][] = [
  [0, -1, 'left'],
  [0, 1, 'right'],
  [1, 1, 'soft-drop'],
];

/** The gap between the two keeps a trembling thumb from pressing again and again. */
const PRESS_TILT = 0.6;
const RELEASE_TILT = 0.4;

/** All that is down on these gamepads, by a name that serves as a command's source. */
export function inputsOf(
  pads: readonly Gamepad[],
  before: ReadonlyMap<string, PadInput>,
): Map<string, PadInput> {
  const inputs = new Map<string, PadInput>();
  for (const { index, buttons, axes } of pads) {
    const sideways = buttons[LEFT]?.pressed || buttons[RIGHT]?.pressed;
    for (const [button, action] of BUTTONS) {
      // A thumb that rolls across the pad touches "up" on the way.
      const slipped = button === UP && sideways;
      if (buttons[button]?.pressed) inputs.set(`gamepad-${index}-${button}`, { action, slipped });
    }
    for (const [axis, sign, action] of STICK) {
      const source = `gamepad-${index}-${action}`;
      const needed = before.has(source) ? RELEASE_TILT : PRESS_TILT;
      if ((axes[axis] ?? 0) * sign > needed) inputs.set(source, { action });
    }
  }
  return inputs;
}
