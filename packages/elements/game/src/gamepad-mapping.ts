import type { Action, ButtonAction, ButtonBindings } from '@tetris-elements/protocol';

/** One button, or one direction of the stick, that is down. */
export interface PadInput {
  readonly action: ButtonAction;
  /** Such an input does nothing until it has been released. */
  readonly isAccidental?: boolean;
}

/** The direction pad, by its numbers in the standard mapping. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** The left stick has no hard drop, because it springs back past its centre. */
const STICK: [axis: number, sign: number, action: Action][] = [
  [0, -1, 'left'],
  [0, 1, 'right'],
  [1, 1, 'soft-drop'],
];

/** The gap between the two prevents repeated presses from a stick that trembles at the threshold. */
const PRESS_TILT = 0.6;
const RELEASE_TILT = 0.4;

/** All that is down on these gamepads, by a name that serves as a command's source. */
export function inputsOf(
  pads: readonly Gamepad[],
  bindings: ButtonBindings,
  before: ReadonlyMap<string, PadInput>,
): Map<string, PadInput> {
  const inputs = new Map<string, PadInput>();
  for (const { index, buttons, axes } of pads) {
    const sideways = buttons[LEFT]?.pressed || buttons[RIGHT]?.pressed;
    buttons.forEach(({ pressed }, button) => {
      const action = pressed && actionForButton(bindings, button);
      if (!action) return;
      // A thumb that rolls across the pad touches "up" or "down" on the way, and a drop cannot be taken back.
      const isAccidental = action === 'hard-drop' && (button === UP || button === DOWN) && sideways;
      const source = `gamepad-${index}-${button}`;
      // A button releases the action that it pressed, even if it was rebound meanwhile.
      inputs.set(source, before.get(source) ?? { action, isAccidental });
    });
    for (const [axis, sign, action] of STICK) {
      const source = `gamepad-${index}-${action}`;
      const needed = before.has(source) ? RELEASE_TILT : PRESS_TILT;
      if ((axes[axis] ?? 0) * sign > needed) inputs.set(source, { action });
    }
  }
  return inputs;
}

function actionForButton(bindings: ButtonBindings, button: number): ButtonAction | undefined {
  return (Object.keys(bindings) as ButtonAction[]).find((action) => bindings[action].includes(button));
}
