import { unsafeCSS } from 'lit';
import type { ModeName } from '@tetris-elements/engine';

/** Each mode has one of the college's colours, which fades into another across the card. */
const MODE_COLORS: Record<ModeName, readonly [hue: string, fade: string]> = {
  marathon: ['#009fe3', '#00acb0'],
  sprint: ['#e6007e', '#f49600'],
  ultra: ['#f49600', '#e6007e'],
  relaxed: ['#afca0b', '#00acb0'],
  dig: ['#00acb0', '#afca0b'],
  versus: ['#e94d3d', '#e6007e'],
};

/** Gives `--_hue` and `--_fade` to an element that has a mode's name as its class. */
export const modeColorStyles = unsafeCSS(
  Object.entries(MODE_COLORS)
    .map(([mode, [hue, fade]]) => `.${mode}{--_hue:${hue};--_fade:${fade}}`)
    .join(''),
);
