import { html, type TemplateResult } from 'lit';
import type { ModeName } from '@tetris-elements/engine';

/** `#` is a light block and `o` a dark one: a summit, a chequered flag, an hourglass, a cup, a spade and crossed swords. */
const PICTURES: Record<ModeName, string> = {
  marathon: `
    ....o##..
    ....o###.
    ....o....
    ....#....
    ...###...
    ..##o##..
    ..ooooo..
    .ooooooo.
    ooooooooo`,
  sprint: `
    o##oo##oo
    o##oo##oo
    ooo##oo##
    ooo##oo##
    o##oo##oo
    o##oo##oo
    o........
    o........
    o........`,
  ultra: `
    .ooooooo.
    .o.....o.
    .o#####o.
    ..o###o..
    ...o#o...
    ..o.#.o..
    .o..#..o.
    .o.###.o.
    .ooooooo.`,
  relaxed: `
    ..#..#...
    .#..#....
    ..#..#...
    .........
    ooooooooo
    ooooooo.o
    ooooooooo
    .ooooo...
    #######..`,
  dig: `
    ...###...
    ...###...
    .#######.
    ..#####..
    ...###...
    o...#...o
    ooo...ooo
    oooo.oooo
    oo.oooooo`,
  versus: `
    ##.....##
    ###...###
    .###.###.
    ..#####..
    o..###..o
    .o#####o.
    ..o#.#o..
    .o.o.o.o.
    o.......o`,
};

export function modePicture(mode: ModeName): TemplateResult {
  const rows = PICTURES[mode].trim().split(/\s+/);
  const blocksOf = (sign: string): string =>
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === sign ? `M${x} ${y}h.9v.9h-.9z` : '')))
      .join('');
  return html`<span class="picture" part="picture picture-${mode}" aria-hidden="true">
    <svg viewBox="-1.5 -1.5 11.9 11.9">
      <path fill="currentColor" d=${blocksOf('#')} />
      <path d=${blocksOf('o')} />
    </svg>
  </span>`;
}
