import { html } from 'lit';
import { REPEAT_LIMITS, SOFT_DROP_LIMITS } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { sliderRow, type Group, type Range } from '@tetris-elements/ui/settings';
import { presetRow } from './presets.js';
import type { Rows, RowTexts } from './rows.js';

const ARROWS_ICON = 'M3 9h18M7 5L3 9l4 4M17 5l4 4-4 4M12 9v12M8 17l4 4 4-4';
const KEYBOARD_ICON = 'M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8';
const GAMEPAD_ICON = 'M7 6h10q4 0 5 10q0 5-5 1l-1-1H8l-1 1q-5 4-5-1q1-10 5-10M6 11h4M8 9v4M16 11h.01';

export function controlsGroup(rows: Rows): Group {
  const { msg, locale } = rows.t;
  const seconds = new Intl.NumberFormat(locale, { style: 'unit', unit: 'second', minimumFractionDigits: 2 });
  const time = ([min, max]: readonly [number, number]): Range => {
    const format = (milliseconds: number): string =>
      milliseconds ? seconds.format(milliseconds / 1000) : atOnce(rows.t);
    return { min, max, step: 10, format };
  };
  const repeat: RowTexts = {
    label: msg('Keep moving', { id: 'settings.repeat', desc: 'Setting: a held left or right repeats' }),
    description: msg('The piece moves on while you hold left or right.', {
      id: 'settings.repeat-hint',
      desc: 'Explains repeating',
    }),
  };
  const locked = rows.state.settings.repeat ? undefined : rows.onlyWith(repeat.label);
  const delay = msg('Wait before moving on', { id: 'settings.delay', desc: 'Time until the first repeat' });
  const interval = msg('Time for each step', { id: 'settings.interval', desc: 'Time between repeats' });
  return {
    name: 'steering',
    heading: msg('Controls', { id: 'settings.steering', desc: 'Heading of a group of settings' }),
    icon: ARROWS_ICON,
    rows: [
      presetRow(rows),
      rows.switch('repeat', repeat),
      rows.slider('repeatDelay', { label: delay, locked }, time(REPEAT_LIMITS.delay)),
      rows.slider('repeatInterval', { label: interval, locked }, time(REPEAT_LIMITS.interval)),
      softDropRow(rows),
    ],
  };
}

/** The step after the highest factor is `instant`. */
function softDropRow({ t, state, configure }: Rows): unknown {
  const [min, highest] = SOFT_DROP_LIMITS;
  const instant = highest + 1;
  const { softDrop } = state.settings;
  const format = (factor: number): string =>
    factor === instant
      ? atOnce(t)
      : t.msg(str`${factor} ×`, { id: 'settings.factor', desc: 'So many times as fast as a piece falls' });
  return sliderRow(
    {
      name: 'softDrop',
      label: t.msg('Speed downward', { id: 'settings.soft-drop', desc: 'How fast a held down key moves' }),
      value: softDrop === 'instant' ? instant : softDrop,
      change: (factor) => configure({ softDrop: factor === instant ? 'instant' : factor }),
    },
    { min, max: instant, step: 1, format },
  );
}

function atOnce({ msg }: Translator): string {
  return msg('At once', { id: 'settings.at-once', desc: 'The fastest value of a speed' });
}

export function keyboardGroup({ msg }: Translator, keys: unknown): Group {
  return {
    name: 'keyboard',
    subject: 'steering',
    heading: msg('Change keys', { id: 'settings.keys', desc: 'Heading of the list of keys' }),
    tab: msg('Keys', { id: 'settings.keys-tab', desc: 'Tab in the settings; one short word' }),
    icon: KEYBOARD_ICON,
    rows: keys,
  };
}

export function gamepadGroup({ msg }: Translator, buttons: unknown): Group {
  const stick = msg('The left stick always moves left, right and down.', {
    id: 'pad.stick',
    desc: 'Under the list of a gamepad’s buttons',
  });
  return {
    name: 'gamepad',
    subject: 'steering',
    heading: msg('Gamepad', {
      id: 'settings.gamepad',
      desc: 'Heading and tab in the settings; one short word',
    }),
    icon: GAMEPAD_ICON,
    rows: [buttons, html`<div class="row"><p class="caption">${stick}</p></div>`],
  };
}
