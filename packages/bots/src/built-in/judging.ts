import { WIDTH } from '@tetris-elements/engine';
import { below, clearRows, copyInto, countBits, heightOf, type Columns } from './columns.js';
import type { Taste } from './tastes.js';

const scratch: Columns = new Int32Array(WIDTH);
const heights = new Int32Array(WIDTH);

export interface Prospects {
  /** Whether the rules count T-spins. */
  readonly spins: boolean;
  /** Whether a T is held or among the previews. */
  readonly hasT: boolean;
  /** The rows of garbage that wait to rise. */
  readonly incoming: number;
}

/** How good a field is to go on with. */
export function worthOf(field: Columns, taste: Taste, { spins, hasT, incoming }: Prospects): number {
  copyInto(scratch, field);
  let worth = danger(scratch, taste, incoming);
  // A slot's overhang is no hole, so the field is judged as its T would leave it.
  for (let slots = 0; spins && slots < 2; slots++) {
    const rows = fillSlot(scratch);
    if (rows < 0) break;
    worth += rows === 2 ? taste.readySlot : rows === 1 ? taste.halfSlot : taste.bareSlot;
    if (slots || !hasT) worth += taste.slotWithoutT;
    if (rows < 2) break;
    clearRows(scratch);
  }
  for (let x = 0; x < WIDTH; x++) heights[x] = heightOf(scratch[x]!);
  return worth + gaps(scratch, taste) + surface(scratch, taste);
}

function danger(columns: Columns, taste: Taste, incoming: number): number {
  let all = 0;
  for (let x = 0; x < WIDTH; x++) all |= columns[x]!;
  const height = heightOf(all) + incoming;
  const underEntry = heightOf(columns[3]! | columns[4]! | columns[5]! | columns[6]!) + incoming;
  return (
    taste.height * height +
    taste.aboveHalf * Math.max(0, height - 10) ** 2 +
    taste.nearEntry * Math.max(0, underEntry - 14) ** 2
  );
}

/**
 * Puts a T into the first slot that it could be turned into, point down. Answers how many rows that fills, or -1
 * if there is no slot.
 *
 *     X..      ..X
 *     ...  or  ...
 *     X.X      X.X
 */
function fillSlot(columns: Columns): number {
  for (let x = 1; x < WIDTH - 1; x++) {
    const y = heightOf(columns[x]!);
    const left = columns[x - 1]! >> y;
    const right = columns[x + 1]! >> y;
    if (!((left === 1 && (right & 7) === 5) || (right === 1 && (left & 7) === 5))) continue;
    columns[x - 1]! |= 2 << y;
    columns[x]! |= 3 << y;
    columns[x + 1]! |= 2 << y;
    let full = 3 << y;
    for (let column = 0; column < WIDTH; column++) full &= columns[column]!;
    return countBits(full);
  }
  return -1;
}

/** What is covered up, and how much lies on it. */
function gaps(columns: Columns, taste: Taste): number {
  let worth = 0;
  let rowsWithHoles = 0;
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~columns[x]! & below(heights[x]!);
    if (x > 0) worth += taste.edge * countBits(columns[x]! ^ columns[x - 1]!);
    if (!holes) continue;
    // A piece may still slide into a hole that has two open columns beside it.
    const fromLeft = x > 1 ? Math.max(heights[x - 1]!, heights[x - 2]!) : 30;
    const fromRight = x < WIDTH - 2 ? Math.max(heights[x + 1]!, heights[x + 2]!) : 30;
    const shut = holes & below(Math.min(fromLeft, fromRight));
    worth += taste.hole * countBits(shut) + taste.overhang * countBits(holes ^ shut);
    worth += taste.cover * Math.min(heights[x]! - heightOf(holes), 6);
    rowsWithHoles |= shut;
  }
  return worth + taste.rowWithHoles * countBits(rowsWithHoles);
}

/** The lowest column is the well, which is kept open for an I. All others should be level. */
function surface(columns: Columns, taste: Taste): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x]! <= heights[well]!) well = x;
  let worth = 0;
  let besideWell = ~0;
  let last = -1;
  for (let x = 0; x < WIDTH; x++) {
    if (x === well) continue;
    besideWell &= columns[x]!;
    const step = last < 0 ? 0 : Math.abs(heights[x]! - last);
    worth += taste.step * step + taste.steepness * step * step;
    last = heights[x]!;
  }
  const fromWall = Math.min(well, WIDTH - 1 - well);
  const forPlace = fromWall === 0 ? taste.wellAtWall : fromWall === 1 ? taste.wellBesideWall : 0;
  return worth + forPlace + taste.wellRow * Math.min(countBits(besideWell >> heights[well]!), 6);
}
