import type { LitElement } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { changing } from '@tetris-elements/ui/widgets';
import type { Device, DeviceWords } from './device.js';
import { KeyPrompt } from './key-prompt.js';

/** Its inputs are `KeyboardEvent.code` values. */
export function keyboardDevice(host: LitElement): Device<string> {
  const labels = new KeyLabels(host);
  return {
    rowPart: 'keys',
    inputPart: 'key',
    nameOf: (code, t) => labels.of(code, t),
    faceOf: (code, t) => changing(labels.of(code, t)),
    words,
    prompt: () => new KeyPrompt(() => host.requestUpdate()),
  };
}

function words({ msg }: Translator): DeviceWords {
  return {
    add: (name) => msg(str`${name}: add a key`, { id: 'keys.add', desc: 'Button; names an action' }),
    change: (name, key) =>
      msg(str`${name}: change key ${key}`, { id: 'keys.change', desc: 'Button; an action, then a key' }),
    none: msg('This has no key.', { id: 'keys.none', desc: 'Under an action' }),
    conflict: (key, name) =>
      msg(str`${key} is also the key for “${name}”.`, { id: 'keys.conflict', desc: 'A key, then an action' }),
    moved: (key, name, rest) =>
      msg(str`${key} was the key for “${name}”. That now has: ${rest}`, {
        id: 'keys.moved',
        desc: 'A key, the action that lost it, and the keys which that action has now',
      }),
    movedLast: (key, name) =>
      msg(str`${key} was the key for “${name}”. That now needs a new key.`, {
        id: 'keys.moved-last',
        desc: 'A key, and the action that lost it',
      }),
  };
}
