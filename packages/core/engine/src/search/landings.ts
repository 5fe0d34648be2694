// The built-in bot and the solver look ahead with this search. It is about five times as fast as `RouteSearch`, because
// it moves the piece from all x of a row at once and finds no routes. It is less exact: it assumes that the piece gets
// anywhere above the stack, and misses that the last kick makes a mini spin a full one.
import { distinctOrientations, orientationAfter, ORIENTATIONS, shapeOf } from '../pieces.js';
import type { Orientation, Piece, PieceType } from '../pieces.js';
import type { RuleSet } from '../rules.js';
import { spinOf, type Spin } from '../spins.js';
import { HEIGHT, WIDTH } from '../stack.js';
import { kicksOf, type Quarters } from '../turning.js';
import type { BitRows } from './bit-rows.js';
import { CollisionMap, LEFT_MARGIN } from './collision-map.js';

export interface Landing {
  readonly piece: Piece;
  readonly spin: Spin | null;
}

export type TurnRules = Pick<RuleSet, 'halfTurn' | 'turnsWhileResting'>;

const QUARTER_TURNS: TurnRules = { halfTurn: false, turnsWhileResting: true };

/**
 * Returns each place where a piece that has not spawned yet can rest, ordered by orientation, x and y.
 *
 * @param tucks Whether the rules let a piece be turned and moved under an overhang.
 * @param turns Which turns it may make on its way there.
 */
export function landings(rows: BitRows, type: PieceType, tucks: boolean, turns = QUARTER_TURNS): Landing[] {
  const search = new LandingSearch(rows, type);
  search.dropFromAbove();
  const hasOverhang = rows.some((row, index) => index > 0 && rows[index - 1]! & ~row);
  if (tucks && hasOverhang) search.moveEverywhere(turns);
  return search.restingPlaces();
}

class LandingSearch {
  private readonly map: CollisionMap;
  /** For each index of the map, these have a bit for each x that the piece reaches, and that it reaches by a turn. */
  private readonly reached: number[];
  private readonly turnedInto: number[];
  /** The piece reaches no y below this, so the loops can skip the rest of a high stack. */
  private lowestY = -HEIGHT;

  constructor(
    private readonly rows: BitRows,
    private readonly type: PieceType,
  ) {
    this.map = new CollisionMap(rows, type);
    this.reached = new Array<number>(this.map.size).fill(0);
    this.turnedInto = this.reached.slice();
  }

  dropFromAbove(): void {
    const { map } = this;
    for (const orientation of ORIENTATIONS) {
      let falling = ~0;
      for (let y = map.top; falling; y++) {
        falling &= map.freeAt(orientation, y);
        this.enter(orientation, y, falling);
      }
    }
  }

  /** Moves and turns the piece from each position that it has reached, until that gives no new position. */
  moveEverywhere({ halfTurn, turnsWhileResting }: TurnRules): void {
    const { map, reached } = this;
    const tried = new Array<number>(map.size).fill(0);
    while (reached.some((positions, index) => positions !== tried[index])) {
      for (let y = map.top; y <= this.lowestY; y++) {
        for (const orientation of ORIENTATIONS) {
          const index = map.indexOf(orientation, y);
          const positions = reached[index]! & ~tried[index]!;
          if (!positions) continue;
          tried[index]! |= positions;
          this.enter(orientation, y, (positions << 1) | (positions >> 1));
          this.enter(orientation, y + 1, positions);
          const turning = turnsWhileResting ? positions : positions & map.freeAt(orientation, y + 1);
          this.turn(orientation, y, turning, 1);
          this.turn(orientation, y, turning, -1);
          if (halfTurn) this.turn(orientation, y, turning, 2);
        }
      }
    }
  }

  restingPlaces(): Landing[] {
    const { map, type } = this;
    const found: Landing[] = [];
    for (const orientation of ORIENTATIONS.slice(0, distinctOrientations(type))) {
      const resting: number[] = [];
      for (let y = map.top; y <= this.lowestY + 1 && y < HEIGHT; y++)
        resting.push(this.restingAt(orientation, y));
      for (let x = -LEFT_MARGIN; x < WIDTH; x++) {
        const bit = 1 << (x + LEFT_MARGIN);
        for (let row = 0; row < resting.length; row++) {
          if (!(resting[row]! & bit)) continue;
          const piece = { type, orientation, x, y: map.top + row };
          const hasTurned = this.turnedInto[map.indexOf(orientation, piece.y)]! & bit;
          found.push({ piece, spin: hasTurned ? spinOf(this.rows, piece, 1) : null });
        }
      }
    }
    return found;
  }

  /** Includes the positions that the piece reaches upside down, if it covers the same cells that way. */
  private restingAt(orientation: Orientation, y: number): number {
    const { map, reached, type } = this;
    let positions = reached[map.indexOf(orientation, y)]!;
    if (distinctOrientations(type) === 2) {
      const flipped = orientationAfter(orientation, 2);
      const own = shapeOf(type, orientation)[0]!;
      const other = shapeOf(type, flipped)[0]!;
      positions |= shiftedBy(reached[map.indexOf(flipped, y + own[1] - other[1])]!, other[0] - own[0]);
    }
    return positions & ~map.freeAt(orientation, y + 1);
  }

  /** Each position takes the first kick that fits. */
  private turn(from: Orientation, y: number, positions: number, quarters: Quarters): void {
    const to = orientationAfter(from, quarters);
    for (const kick of kicksOf(this.type, from, quarters)) {
      const entered = this.enter(to, y + kick[1], shiftedBy(positions, kick[0]));
      if (!entered) continue;
      this.turnedInto[this.map.indexOf(to, y + kick[1])]! |= entered;
      positions &= ~shiftedBy(entered, -kick[0]);
      if (!positions) return;
    }
  }

  /** Marks those of the positions as reached where the piece fits and is not wholly above the field, and returns them. */
  private enter(orientation: Orientation, y: number, positions: number): number {
    if (y < 0 && y + shapeOf(this.type, orientation)[3]![1] < 0) return 0;
    const fitting = positions & this.map.freeAt(orientation, y);
    if (!fitting) return 0;
    this.reached[this.map.indexOf(orientation, y)]! |= fitting;
    if (y > this.lowestY) this.lowestY = y;
    return fitting;
  }
}

function shiftedBy(positions: number, dx: number): number {
  return dx < 0 ? positions >> -dx : positions << dx;
}
