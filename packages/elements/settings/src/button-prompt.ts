import { state } from 'lit/decorators.js';
import { define, standardGamepads, whileConnected, windowOf } from '@tetris-elements/ui/page';
import { BUTTON_LABELS } from './button-names.js';
import { InputPrompt, type PromptTexts } from './input-prompt.js';

/** Gamepads have no events for their buttons, so they are polled, with this many milliseconds in between. */
const POLL_INTERVAL = 25;

/**
 * A dialog that waits for one gamepad button. The button counts when it is let go: until then the dialog is open,
 * and behind a dialog the game takes nothing from a gamepad.
 *
 * @element tetris-button-prompt
 */
class ButtonPrompt extends InputPrompt<number> {
  @state() private hasGamepad = false;

  private down = buttonsDown(standardGamepads());
  private pressed?: number;
  private timer?: number;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      windowOf(this).addEventListener('gamepadconnected', () => this.poll(), { signal });
      signal.addEventListener('abort', () => clearTimeout(this.timer));
      this.poll();
    });
  }

  protected get texts(): PromptTexts {
    const { msg } = this.t;
    const absent = msg('No gamepad found. Connect one, then press the button.', {
      id: 'pad.absent',
      desc: 'A browser shows a gamepad only after a first press',
    });
    return {
      instruction: msg('Press the gamepad button you want.', {
        id: 'pad.press',
        desc: 'While one is chosen',
      }),
      problem: this.hasGamepad ? undefined : absent,
      removeLabel: msg('Remove button', { id: 'pad.remove', desc: 'Button that frees a gamepad’s button' }),
    };
  }

  private poll(): void {
    clearTimeout(this.timer);
    const pads = standardGamepads();
    const downBefore = this.down;
    this.down = buttonsDown(pads);
    this.hasGamepad = pads.length > 0;
    if (!this.hasGamepad) {
      this.pressed = undefined;
      return;
    }
    this.pressed ??= this.down.find((button) => !downBefore.includes(button));
    if (this.pressed !== undefined && !this.down.includes(this.pressed)) this.accept(this.pressed);
    else this.timer = setTimeout(() => this.poll(), POLL_INTERVAL);
  }
}

define('tetris-button-prompt', ButtonPrompt);

function buttonsDown(pads: readonly Gamepad[]): number[] {
  return [...BUTTON_LABELS.keys()].filter((button) => pads.some(({ buttons }) => buttons[button]?.pressed));
}
