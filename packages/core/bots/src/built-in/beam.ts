import type { PieceType } from '@tetris-elements/engine';
import type { BotPlacement } from '../view.js';
import type { Columns } from './columns.js';

/** Where a line of play has led. */
export interface Position {
  /** The placement that the line began with. */
  readonly first: BotPlacement;
  readonly field: Columns;
  readonly hold: PieceType | null;
  /** How many of the visible pieces have entered and are placed or held. */
  readonly used: number;
  readonly streak: number;
  readonly backToBack: boolean;
  readonly incoming: number;
  /** For the moves on the way. */
  readonly earned: number;
  /** That, and the promise of the field. */
  readonly worth: number;
}

/** Keeps the best positions of one depth. */
export class Beam {
  /** A position must be worth more to get in. */
  threshold = -Infinity;

  private positions: Position[] = [];

  constructor(private readonly width: number) {}

  add(position: Position): void {
    this.positions.push(position);
    if (this.positions.length >= 2 * this.width) this.best();
  }

  /** Two orders of the same moves are worth the same, and only one of them is kept. */
  best(): Position[] {
    const sorted = this.positions.sort((one, other) => other.worth - one.worth);
    this.positions = sorted.filter((each, at) => !isAlike(each, sorted[at - 1])).slice(0, this.width);
    this.threshold = this.positions[this.width - 1]?.worth ?? -Infinity;
    return this.positions;
  }
}

function isAlike(one: Position, other: Position | undefined): boolean {
  return one.worth === other?.worth && one.field.every((column, x) => column === other.field[x]);
}
