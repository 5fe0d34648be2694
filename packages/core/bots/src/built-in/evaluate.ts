import { countBits, firstColumn, FULL_ROW, HEIGHT, WIDTH, type BitRows } from '@tetris-elements/engine';
import { fillSlots } from './t-slots.js';
import type { Weights } from './weights.js';

/** The four middle columns, in which pieces spawn. */
const SPAWN_COLUMNS = 0b0001111000;
/** If the stack is higher in those columns, a new piece may soon be unable to leave them. */
const SAFE_SPAWN_HEIGHT = 14;
/** Beyond this many rows, a deeper hole is no worse and a deeper well no better. */
const MAX_DEPTH = 6;

/** The columns' heights. The array is reused, as a search evaluates many thousands of stacks. */
const heights = new Int32Array(WIDTH);

interface Situation {
  /** Whether the rules count T-spins. */
  readonly spins: boolean;
  /** Whether a T is held or among the previews. */
  readonly hasT: boolean;
  /** The rows of garbage that wait to rise. */
  readonly incoming: number;
}

/** Rates a stack. A higher value means that it is easier to play on. */
export function evaluate(stack: BitRows, weights: Weights, { spins, hasT, incoming }: Situation): number {
  // The overhang of a slot is not a hole, so holes and surface are rated after its T has been placed.
  const { rows, value } = spins ? fillSlots(stack, weights, hasT) : { rows: stack, value: 0 };
  measureHeights(rows);
  return (
    heightValue(stack, weights, incoming) + value + holesValue(rows, weights) + surfaceValue(rows, weights)
  );
}

function measureHeights(rows: BitRows): void {
  let empty = FULL_ROW;
  for (let index = 0; index <= rows.length && empty; index++) {
    const row = index < rows.length ? rows[index]! : FULL_ROW;
    // `tops &= tops - 1` removes the leftmost column.
    for (let tops = row & empty; tops; tops &= tops - 1) heights[firstColumn(tops)] = rows.length - index;
    empty &= ~row;
  }
}

function heightValue(rows: BitRows, weights: Weights, incoming: number): number {
  let spawnHeight = rows.length;
  while (spawnHeight > 0 && !(rows[rows.length - spawnHeight]! & SPAWN_COLUMNS)) spawnHeight--;
  const height = rows.length + incoming;
  return (
    weights.height * height +
    weights.aboveHalf * Math.max(0, height - HEIGHT / 2) ** 2 +
    weights.nearSpawn * Math.max(0, spawnHeight + incoming - SAFE_SPAWN_HEIGHT) ** 2
  );
}

/** Rates the covered cells, the blocks on top of them, and the blocks that have an empty cell beside them. */
function holesValue(rows: BitRows, weights: Weights): number {
  let value = 0;
  let above = 0;
  let coveredAbove = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    value += weights.edge * countBits((row ^ (row >> 1)) & (FULL_ROW >> 1));
    const covered = above & ~row;
    above |= row;
    if (!covered) continue;

    // A piece may still be moved into a covered cell that has two open columns on one side.
    const open = FULL_ROW & ~above;
    const overhangs = covered & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    const holes = covered & ~overhangs;
    if (overhangs) value += weights.overhang * countBits(overhangs);
    if (holes) value += weights.hole * countBits(holes) + weights.rowWithHoles;
    for (let highest = covered & ~coveredAbove; highest; highest &= highest - 1)
      value += weights.cover * Math.min(heights[firstColumn(highest)]! - (rows.length - index), MAX_DEPTH);
    coveredAbove |= covered;
  }
  return value;
}

/** The lowest column is the well, which stays open for an I. All other columns should be level. */
function surfaceValue(rows: BitRows, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x]! <= heights[well]!) well = x;

  let stepsValue = 0;
  let lastHeight = heights[well === 0 ? 1 : 0]!;
  for (let x = 0; x < WIDTH; x++) {
    if (x === well) continue;
    const step = Math.abs(heights[x]! - lastHeight);
    stepsValue += weights.step * step + weights.steepness * step * step;
    lastHeight = heights[x]!;
  }

  const left = well > 0 ? heights[well - 1]! : Infinity;
  const right = well < WIDTH - 1 ? heights[well + 1]! : Infinity;
  const wellDepth = Math.min(left, right) - heights[well]!;
  stepsValue += weights.wellDepth * wellDepth * wellDepth;

  let wellRows = 0;
  for (let index = 0; index < rows.length - heights[well]!; index++)
    if ((rows[index]! | (1 << well)) === FULL_ROW) wellRows++;
  return stepsValue + wellPositionValue(well, weights) + weights.wellRow * Math.min(wellRows, MAX_DEPTH);
}

function wellPositionValue(well: number, weights: Weights): number {
  const fromWall = Math.min(well, WIDTH - 1 - well);
  if (fromWall === 0) return weights.wellAtWall;
  return fromWall === 1 ? weights.wellBesideWall : 0;
}
