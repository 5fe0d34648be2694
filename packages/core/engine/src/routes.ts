import type { Action } from './inputs.js';
import { orientationAfter, type Orientation, type Piece } from './pieces.js';
import { columnIn, orientationIn, pieceAt, placeOf, poseOf, POSES, rowIn, spinIn } from './poses.js';
import { LEFT_MARGIN, Room, TOP_MARGIN } from './room.js';
import { rulesOf, type Round } from './round.js';
import { HEIGHT } from './stack.js';
import { kicksOf, spinOf, TURNS, type Spin, type TurnAction } from './turning.js';

/** Where a piece locks, and the taps that take it there. */
export interface Route {
  readonly piece: Piece;
  readonly spin: Spin | null;
  readonly actions: Action[];
}

/** A breadth-first search over a piece's poses. It is kept for the next search, as its tables are dear to make. */
export class RouteFinder {
  private readonly room = new Room();
  /** A 1 for each pose that is in the queue, and for each place that has its route. */
  private readonly visited = new Uint8Array(POSES);
  private readonly found = new Uint8Array(POSES);
  /** The queue: each pose, the index of the one that it was reached from, and by which action. */
  private readonly poses = new Int16Array(POSES);
  private readonly parents = new Int16Array(POSES);
  private readonly arrivals: (Action | null)[] = [];
  private length = 0;

  /** One shortest route to each place, as if the rules set no limit to moves on the ground or to kicks. */
  find(round: Round, turns: readonly TurnAction[]): Route[] {
    const { room } = this;
    const { type } = round.piece!;
    const { turnsWhileResting } = rulesOf(round);
    // Above this row no move or turn can touch the stack or the floor.
    const openAir = TOP_MARGIN + HEIGHT - round.stack.length - 5;
    const routes: Route[] = [];
    this.begin(round);

    for (let index = 0; index < this.length; index++) {
      const pose = this.poses[index]!;
      const orientation = orientationIn(pose);
      const column = columnIn(pose);
      const row = rowIn(pose);
      const hasSunk = this.arrivals[index] === 'soft-drop';
      const rests = !room.fits(orientation, column, row + 1);

      // A piece that has just sunk lands where it would have landed before.
      if (!hasSunk) {
        let landing = Math.max(row, openAir);
        while (room.fits(orientation, column, landing + 1)) landing++;
        const spin = rests ? spinIn(pose) : null;
        const place = placeOf(type, spin, orientation, column, landing);
        if (!this.found[place]) {
          this.found[place] = 1;
          routes.push({
            piece: pieceAt(type, orientation, column, landing),
            spin,
            actions: this.actionsTo(index),
          });
        }
      }

      // In the open, steering first and sinking afterwards is as short.
      if (!hasSunk || row > openAir) {
        if (type !== 'O' && (turnsWhileResting || !rests)) {
          for (const action of turns) this.tryTurn(round, index, action, orientation, column, row);
        }
        this.tryMove(index, 'left', orientation, column - 1, row);
        this.tryMove(index, 'right', orientation, column + 1, row);
      }
      this.tryMove(index, 'soft-drop', orientation, column, row + 1);
    }
    return routes;
  }

  private begin(round: Round): void {
    const { type, orientation, x, y } = round.piece!;
    const spin = rulesOf(round).feats ? round.spin : null;
    this.room.measure(round.stack, type);
    this.visited.fill(0);
    this.found.fill(0);
    this.length = 0;
    this.visit(poseOf(spin, orientation, x + LEFT_MARGIN, y + TOP_MARGIN), -1, null);
  }

  private tryMove(
    parent: number,
    action: Action,
    orientation: Orientation,
    column: number,
    row: number,
  ): void {
    if (this.room.fits(orientation, column, row))
      this.visit(poseOf(null, orientation, column, row), parent, action);
  }

  private tryTurn(
    round: Round,
    parent: number,
    action: TurnAction,
    from: Orientation,
    column: number,
    row: number,
  ): void {
    const { type } = round.piece!;
    const orientation = orientationAfter(from, TURNS[action]);
    let kick = 0;
    for (const offset of kicksOf(type, from, TURNS[action])) {
      kick++;
      const toColumn = column + offset[0];
      const toRow = row + offset[1];
      if (!this.room.fits(orientation, toColumn, toRow)) continue;
      const maySpin =
        type === 'T' && rulesOf(round).feats && !this.room.fits(orientation, toColumn, toRow + 1);
      const spin = maySpin ? spinOf(round.stack, pieceAt(type, orientation, toColumn, toRow), kick) : null;
      return this.visit(poseOf(spin, orientation, toColumn, toRow), parent, action);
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
