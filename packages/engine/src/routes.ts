import { COLUMNS, LEFT_MARGIN, Room, ROWS, TOP_MARGIN } from './bit-rows.js';
import type { Action } from './inputs.js';
import { PIECE_TYPES, shapeOf, type Orientation, type Piece } from './pieces.js';
import { rulesOf, type Round } from './round.js';
import { HEIGHT } from './stack.js';
import { kicksOf, spinOf, TURNS, type Spin, type TurnAction } from './turning.js';

/** Where a piece locks, and the taps that take it there. */
export interface Route {
  readonly piece: Piece;
  readonly spin: Spin | null;
  readonly actions: Action[];
}

const SPINS = [null, 'mini', 'full'] as const;

// A pose is a piece's spin, orientation, row and column in one number.
const POSES = SPINS.length * 4 * ROWS * COLUMNS;
const poseOf = (spin: number, orientation: number, column: number, row: number): number =>
  ((spin * 4 + orientation) * ROWS + row) * COLUMNS + column;

/** For each piece and orientation, the first orientation of the same shape, and how far its square lies off. */
const TWINS = Object.fromEntries(
  PIECE_TYPES.map((type) => {
    const shapes = ([0, 1, 2, 3] as const).map((orientation) => shapeOf(type, orientation));
    const outlines = shapes.map((shape) =>
      shape.map(([x, y]) => [x - shape[0]![0], y - shape[0]![1]]).join(),
    );
    const twins = shapes.map(([corner], index) => {
      const orientation = outlines.indexOf(outlines[index]!);
      const [x, y] = shapes[orientation]![0]!;
      return { orientation, dx: corner![0] - x, dy: corner![1] - y };
    });
    return [type, twins];
  }),
);

/** A breadth-first search over a piece's poses. It is kept for the next search, as its tables are dear to make. */
export class RouteFinder {
  private readonly room = new Room();
  private readonly visited = new Uint8Array(POSES);
  private readonly found = new Uint8Array(POSES);
  /** The queue: each pose, the index of the one that it was reached from, and by which action. */
  private readonly poses = new Int16Array(POSES);
  private readonly parents = new Int16Array(POSES);
  private readonly arrivals: (Action | null)[] = [];
  private length = 0;

  /** One shortest route to each place, as if the rules set no limit to moves on the ground or to kicks. */
  find(round: Round, turns: readonly TurnAction[]): Route[] {
    const { room, poses, arrivals } = this;
    const { type, orientation: first, x, y } = round.piece!;
    const { feats, turnsWhileResting } = rulesOf(round);
    // Above this row no move or turn can touch the stack or the floor.
    const openAir = TOP_MARGIN + HEIGHT - round.stack.length - 5;
    const routes: Route[] = [];
    room.measure(round.stack, type);
    this.visited.fill(0);
    this.found.fill(0);
    this.length = 0;
    this.visit(
      poseOf(feats ? SPINS.indexOf(round.spin) : 0, first, x + LEFT_MARGIN, y + TOP_MARGIN),
      -1,
      null,
    );

    for (let index = 0; index < this.length; index++) {
      const pose = poses[index]!;
      const column = pose % COLUMNS;
      const row = Math.trunc(pose / COLUMNS) % ROWS;
      const orientation = (Math.trunc(pose / (COLUMNS * ROWS)) % 4) as Orientation;
      const hasSunk = arrivals[index] === 'soft-drop';
      const rests = !room.fits(orientation, column, row + 1);

      // A piece that has just sunk lands where it would have landed before.
      if (!hasSunk) {
        let landing = Math.max(row, openAir);
        while (room.fits(orientation, column, landing + 1)) landing++;
        const spin = rests ? Math.trunc(pose / (COLUMNS * ROWS * 4)) : 0;
        const twin = TWINS[type]![orientation]!;
        const place = poseOf(spin, twin.orientation, column + twin.dx, landing + twin.dy);
        if (!this.found[place]) {
          this.found[place] = 1;
          const piece = { type, orientation, x: column - LEFT_MARGIN, y: landing - TOP_MARGIN };
          routes.push({ piece, spin: SPINS[spin]!, actions: this.actionsTo(index) });
        }
      }

      // In the open, steering first and sinking afterwards is as short.
      if (!hasSunk || row > openAir) {
        if (type !== 'O' && (turnsWhileResting || !rests)) {
          for (const action of turns) this.turn(round, index, action, orientation, column, row);
        }
        if (room.fits(orientation, column - 1, row))
          this.visit(poseOf(0, orientation, column - 1, row), index, 'left');
        if (room.fits(orientation, column + 1, row))
          this.visit(poseOf(0, orientation, column + 1, row), index, 'right');
      }
      if (!rests) this.visit(poseOf(0, orientation, column, row + 1), index, 'soft-drop');
    }
    return routes;
  }

  private turn(
    round: Round,
    index: number,
    action: TurnAction,
    from: Orientation,
    column: number,
    row: number,
  ): void {
    const { type } = round.piece!;
    const orientation = ((from + TURNS[action]) & 3) as Orientation;
    let kick = 0;
    for (const offset of kicksOf(type, from, TURNS[action])) {
      kick++;
      const toColumn = column + offset[0];
      const toRow = row + offset[1];
      if (!this.room.fits(orientation, toColumn, toRow)) continue;
      const maySpin =
        type === 'T' && rulesOf(round).feats && !this.room.fits(orientation, toColumn, toRow + 1);
      const spin = maySpin
        ? spinOf(round.stack, { type, orientation, x: toColumn - LEFT_MARGIN, y: toRow - TOP_MARGIN }, kick)
        : null;
      return this.visit(poseOf(SPINS.indexOf(spin), orientation, toColumn, toRow), index, action);
    }
  }

  private visit(pose: number, parent: number, action: Action | null): void {
    if (this.visited[pose]) return;
    this.visited[pose] = 1;
    this.poses[this.length] = pose;
    this.parents[this.length] = parent;
    this.arrivals[this.length++] = action;
  }

  private actionsTo(index: number): Action[] {
    const actions: Action[] = ['hard-drop'];
    for (let step = index; step > 0; step = this.parents[step]!) actions.push(this.arrivals[step]!);
    return actions.reverse();
  }
}
