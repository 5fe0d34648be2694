import type { LitElement } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { buttonFace, buttonName } from './button-names.js';
import { ButtonPrompt } from './button-prompt.js';
import type { Device, DeviceWords } from './device.js';

/** Its inputs are the numbers of buttons in the standard mapping. */
export function gamepadDevice(host: LitElement): Device<number> {
  return {
    rowPart: 'buttons',
    inputPart: 'pad-button',
    nameOf: buttonName,
    faceOf: buttonFace,
    words,
    prompt: (signal) => new ButtonPrompt(host, signal),
  };
}

function words({ msg }: Translator): DeviceWords {
  return {
    add: (name) => msg(str`${name}: add a button`, { id: 'pad.add', desc: 'Button; names an action' }),
    change: (name, button) =>
      msg(str`${name}: change button ${button}`, {
        id: 'pad.change',
        desc: 'Button; an action, then a gamepad’s button',
      }),
    none: msg('This has no button.', { id: 'pad.none', desc: 'Under an action' }),
    conflict: (button, name) =>
      msg(str`${button} is also the button for “${name}”.`, {
        id: 'pad.conflict',
        desc: 'A gamepad’s button, then an action',
      }),
    moved: (button, name, rest) =>
      msg(str`${button} was the button for “${name}”. That now has: ${rest}`, {
        id: 'pad.moved',
        desc: 'A gamepad’s button, the action that lost it, and the buttons which that action has now',
      }),
    movedLast: (button, name) =>
      msg(str`${button} was the button for “${name}”. That now needs a new button.`, {
        id: 'pad.moved-last',
        desc: 'A gamepad’s button, and the action that lost it',
      }),
  };
}
