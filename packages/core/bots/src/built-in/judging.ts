import { HEIGHT, WIDTH } from '@tetris-elements/engine';
import { ALL_ROWS, copyInto, countRows, emptyColumns, heightOf, rowsBelow, type Columns } from './columns.js';
import { fillSlots } from './slots.js';
import type { Taste } from './tastes.js';

/** A stack that is higher below the entering pieces may soon leave them no way out. */
const SAFE_AT_ENTRY = 14;
/** Beyond this many rows, a deeper hole is no worse and a deeper well no better. */
const DEEP = 6;
/** No piece comes in through a wall. */
const WALL_HEIGHT = 30;

// Used again for each field, as a search judges many thousands.
const scratch = emptyColumns();
const heights = new Int32Array(WIDTH);

interface Prospects {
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
  // A slot's overhang is no hole, so the rest is judged as its T would leave it.
  const forSlots = spins ? fillSlots(scratch, taste, hasT) : 0;
  for (let x = 0; x < WIDTH; x++) heights[x] = heightOf(scratch[x]!);
  return forHeight(field, taste, incoming) + forSlots + forHoles(scratch, taste) + forSurface(scratch, taste);
}

function forHeight(columns: Columns, taste: Taste, incoming: number): number {
  let rowsWithBlocks = 0;
  for (let x = 0; x < WIDTH; x++) rowsWithBlocks |= columns[x]!;
  const height = heightOf(rowsWithBlocks) + incoming;
  const heightAtEntry = heightOf(columns[3]! | columns[4]! | columns[5]! | columns[6]!) + incoming;
  return (
    taste.height * height +
    taste.aboveHalf * Math.max(0, height - HEIGHT / 2) ** 2 +
    taste.nearEntry * Math.max(0, heightAtEntry - SAFE_AT_ENTRY) ** 2
  );
}

/** What is covered up, how much lies on it, and how often a block has an empty cell beside it. */
function forHoles(columns: Columns, taste: Taste): number {
  let worth = 0;
  let rowsWithHoles = 0;
  for (let x = 0; x < WIDTH; x++) {
    if (x > 0) worth += taste.edge * countRows(columns[x]! ^ columns[x - 1]!);
    const covered = ~columns[x]! & rowsBelow(heights[x]!);
    if (!covered) continue;
    const holes = covered & rowsBelow(lowestWayInto(x));
    const overhangs = covered & ~holes;
    worth += taste.hole * countRows(holes) + taste.overhang * countRows(overhangs);
    worth += taste.cover * Math.min(heights[x]! - heightOf(covered), DEEP);
    rowsWithHoles |= holes;
  }
  return worth + taste.rowWithHoles * countRows(rowsWithHoles);
}

/** A piece may still slide into a covered cell that has two open columns beside it. */
function lowestWayInto(x: number): number {
  const fromLeft = x > 1 ? Math.max(heights[x - 1]!, heights[x - 2]!) : WALL_HEIGHT;
  const fromRight = x < WIDTH - 2 ? Math.max(heights[x + 1]!, heights[x + 2]!) : WALL_HEIGHT;
  return Math.min(fromLeft, fromRight);
}

/** The lowest column is the well, which is kept open for an I. All others should be level. */
function forSurface(columns: Columns, taste: Taste): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x]! <= heights[well]!) well = x;

  let forSteps = 0;
  let fullBesideWell = ALL_ROWS;
  let lastHeight = heights[well === 0 ? 1 : 0]!;
  for (let x = 0; x < WIDTH; x++) {
    if (x === well) continue;
    const step = Math.abs(heights[x]! - lastHeight);
    forSteps += taste.step * step + taste.steepness * step * step;
    fullBesideWell &= columns[x]!;
    lastHeight = heights[x]!;
  }
  const wellRows = countRows(fullBesideWell & ~rowsBelow(heights[well]!));
  return forSteps + forPlaceOf(well, taste) + taste.wellRow * Math.min(wellRows, DEEP);
}

function forPlaceOf(well: number, taste: Taste): number {
  const fromWall = Math.min(well, WIDTH - 1 - well);
  if (fromWall === 0) return taste.wellAtWall;
  return fromWall === 1 ? taste.wellBesideWall : 0;
}
