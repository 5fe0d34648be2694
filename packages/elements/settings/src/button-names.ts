import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';

/** What most gamepads print on their buttons, by number in the standard mapping. */
export const BUTTON_LABELS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');

/** Where the first four lie in their diamond. Makers disagree on the letters, but not on the places. */
const DIAMOND = ['M12 19h.01', 'M19 12h.01', 'M5 12h.01', 'M12 5h.01'];

export function buttonFace(button: number): TemplateResult {
  const place = DIAMOND[button];
  const picture = html`<svg class="icon diamond" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${DIAMOND.join('')} />
    <path d=${place ?? ''} />
  </svg>`;
  return html`${place && picture}${dynamicText(BUTTON_LABELS[button]!)}`;
}

export function buttonName(button: number, t: Translator): string {
  const place = placesOf(t)[button];
  return place ? `${BUTTON_LABELS[button]} (${place})` : BUTTON_LABELS[button]!;
}

function placesOf({ msg }: Translator): Record<number, string> {
  const cross = msg('direction pad', { id: 'pad.cross', desc: 'Where a gamepad’s button is' });
  return {
    0: msg('bottom', { id: 'pad.bottom', desc: 'Which of a gamepad’s four main buttons' }),
    1: msg('right', { id: 'pad.right', desc: 'Which of a gamepad’s four main buttons' }),
    2: msg('left', { id: 'pad.left', desc: 'Which of a gamepad’s four main buttons' }),
    3: msg('top', { id: 'pad.top', desc: 'Which of a gamepad’s four main buttons' }),
    4: msg('left shoulder', { id: 'pad.left-shoulder', desc: 'Where a gamepad’s button is' }),
    5: msg('right shoulder', { id: 'pad.right-shoulder', desc: 'Where a gamepad’s button is' }),
    6: msg('left trigger', { id: 'pad.left-trigger', desc: 'Where a gamepad’s button is' }),
    7: msg('right trigger', { id: 'pad.right-trigger', desc: 'Where a gamepad’s button is' }),
    10: msg('left stick', { id: 'pad.left-stick', desc: 'A gamepad’s stick, pressed in' }),
    11: msg('right stick', { id: 'pad.right-stick', desc: 'A gamepad’s stick, pressed in' }),
    12: cross,
    13: cross,
    14: cross,
    15: cross,
  };
}
