// The fast way to a piece's placements. It finds the same as `plainSearch` and is about 200 times as fast, because it
// moves numbers on a `CollisionMap` and copies no round. It ignores the limits on lock restarts and upward kicks.
import type { Action } from '../inputs.js';
import { cellsOf, distinctOrientations, orientationAfter, shapeOf } from '../pieces.js';
import { rulesOf, type Round } from '../round.js';
import { spinOf } from '../spins.js';
import { kicksOf, TURNS, type TurnAction } from '../turning.js';
import { bitRowsOf } from './bit-rows.js';
import { CollisionMap } from './collision-map.js';
import type { Placement } from './placement.js';
import { orientationIn, POSE_COUNT, poseOf, spinIn, xIn, yIn } from './poses.js';

/** A breadth-first search over a piece's poses. One instance serves many searches, as its tables are expensive to allocate. */
export class RouteSearch {
  /** These have a 1 for each pose that is in the queue, and for each placement that has been found. */
  private readonly visited = new Uint8Array(POSE_COUNT);
  private readonly found = new Uint8Array(POSE_COUNT);
  /** The queue holds each pose, the index of the pose before it, and the action that leads from that one to it. */
  private readonly poses = new Int16Array(POSE_COUNT);
  private readonly parents = new Int16Array(POSE_COUNT);
  private readonly actions: (Action | null)[] = [];
  private length = 0;

  private round!: Round;
  private map!: CollisionMap;
  private placements: Placement[] = [];

  /** Returns the placements of the round's piece, each with one of its shortest routes. */
  run(round: Round, turns: readonly TurnAction[]): Placement[] {
    this.reset(round);
    const { type } = round.piece!;
    const { turnsWhileResting } = rulesOf(round);

    for (let index = 0; index < this.length; index++) {
      const pose = this.poses[index]!;
      const orientation = orientationIn(pose);
      const x = xIn(pose);
      const y = yIn(pose);
      const hasFallen = this.actions[index] === 'soft-drop';
      const isResting = !this.map.fits(orientation, x, y + 1);

      // A piece that has just fallen a row lands where it would have landed before.
      if (!hasFallen) this.addPlacement(index);
      // Above the stack, moving first and falling afterwards takes as few taps, so only that order is tried.
      if (!hasFallen || y >= this.map.top) {
        if (type !== 'O' && (turnsWhileResting || !isResting)) {
          for (const action of turns) this.tryTurn(index, action);
        }
        if (this.map.fits(orientation, x - 1, y))
          this.visit(poseOf(null, orientation, x - 1, y), index, 'left');
        if (this.map.fits(orientation, x + 1, y))
          this.visit(poseOf(null, orientation, x + 1, y), index, 'right');
      }
      if (!isResting) this.visit(poseOf(null, orientation, x, y + 1), index, 'soft-drop');
    }
    return this.placements;
  }

  private reset(round: Round): void {
    const { type, orientation, x, y } = round.piece!;
    this.round = round;
    this.map = new CollisionMap(bitRowsOf(round.stack), type);
    this.placements = [];
    this.visited.fill(0);
    this.found.fill(0);
    this.length = 0;
    this.visit(poseOf(rulesOf(round).feats ? round.spin : null, orientation, x, y), -1, null);
  }

  /** Adds the placement that a hard drop from this entry of the queue gives, unless it has been found before. */
  private addPlacement(index: number): void {
    const { type } = this.round.piece!;
    const pose = this.poses[index]!;
    const orientation = orientationIn(pose);
    const x = xIn(pose);
    let y = Math.max(yIn(pose), this.map.top);
    while (this.map.fits(orientation, x, y + 1)) y++;
    const spin = y === yIn(pose) ? spinIn(pose) : null;

    // Two orientations can cover the same cells, so the key holds the outline and the position of the first cell.
    const first = shapeOf(type, orientation)[0]!;
    const key = poseOf(spin, orientation % distinctOrientations(type), x + first[0], y + first[1]);
    if (this.found[key]) return;
    this.found[key] = 1;

    const actions: Action[] = ['hard-drop'];
    for (let entry = index; entry > 0; entry = this.parents[entry]!) actions.push(this.actions[entry]!);
    this.placements.push({
      cells: cellsOf({ type, orientation, x, y }),
      spin,
      hold: false,
      actions: actions.reverse(),
    });
  }

  private tryTurn(parent: number, action: TurnAction): void {
    const { round, map } = this;
    const { type } = round.piece!;
    const from = this.poses[parent]!;
    const orientation = orientationAfter(orientationIn(from), TURNS[action]);
    let kick = 0;
    for (const offset of kicksOf(type, orientationIn(from), TURNS[action])) {
      kick++;
      const x = xIn(from) + offset[0];
      const y = yIn(from) + offset[1];
      if (!map.fits(orientation, x, y)) continue;
      // A spin counts only if the piece locks without falling.
      const maySpin = type === 'T' && rulesOf(round).feats && !map.fits(orientation, x, y + 1);
      const spin = maySpin ? spinOf(round.stack, { type, orientation, x, y }, kick) : null;
      return this.visit(poseOf(spin, orientation, x, y), parent, action);
    }
  }

  private visit(pose: number, parent: number, action: Action | null): void {
    if (this.visited[pose]) return;
    this.visited[pose] = 1;
    this.poses[this.length] = pose;
    this.parents[this.length] = parent;
    this.actions[this.length++] = action;
  }
}
