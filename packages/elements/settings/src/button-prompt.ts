import type { LitElement, TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { standardGamepads, windowOf } from '@tetris-elements/ui/page';
import { BUTTON_LABELS } from './button-names.js';
import type { Answers, Prompt } from './device.js';
import { promptDialog } from './prompt-dialog.js';

/** Milliseconds between looks at the gamepads, which have no events for their buttons. */
const INTERVAL = 25;

/**
 * A dialog that waits for one gamepad button. The button counts when it is let go: until then the dialog is open,
 * and behind a dialog the game takes nothing from a gamepad.
 */
export class ButtonPrompt implements Prompt<number> {
  private down = buttonsDown(standardGamepads());
  private pressed: number | undefined;
  private hasGamepad = false;
  private timer: number | undefined;
  private take?: (button: number) => void;

  constructor(
    private readonly host: LitElement,
    signal: AbortSignal,
  ) {
    windowOf(host).addEventListener('gamepadconnected', () => this.look(), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.timer));
    this.look();
  }

  render(t: Translator, heading: string, { take, remove, cancel }: Answers<number>): TemplateResult {
    const { msg } = t;
    this.take = take;
    const absent = msg('No gamepad found. Connect one, then press the button.', {
      id: 'pad.absent',
      desc: 'A browser shows a gamepad only after a first press',
    });
    return promptDialog(t, {
      heading,
      request: msg('Press the gamepad button you want.', { id: 'pad.press', desc: 'While one is chosen' }),
      obstacle: this.hasGamepad ? undefined : absent,
      removeLabel: msg('Remove button', { id: 'pad.remove', desc: 'Button that frees a gamepad’s button' }),
      remove,
      cancel,
    });
  }

  private look(): void {
    clearTimeout(this.timer);
    const pads = standardGamepads();
    const downBefore = this.down;
    this.down = buttonsDown(pads);
    const hasGamepad = pads.length > 0;
    if (hasGamepad !== this.hasGamepad) this.host.requestUpdate();
    this.hasGamepad = hasGamepad;
    if (!hasGamepad) {
      this.pressed = undefined;
      return;
    }

    this.pressed ??= this.down.find((button) => !downBefore.includes(button));
    if (this.pressed === undefined || this.down.includes(this.pressed)) {
      this.timer = setTimeout(() => this.look(), INTERVAL);
    } else {
      this.host.shadowRoot!.querySelector('tetris-dialog')?.close();
      this.take?.(this.pressed);
    }
  }
}

function buttonsDown(pads: readonly Gamepad[]): number[] {
  return [...BUTTON_LABELS.keys()].filter((button) => pads.some(({ buttons }) => buttons[button]?.pressed));
}
