import type { BitRows, PieceType } from '@tetris-elements/engine';
import type { BotPlacement } from '../view.js';

/** The position after a sequence of moves. */
export interface Position {
  /** The placement that the sequence began with. */
  readonly first: BotPlacement;
  readonly rows: BitRows;
  readonly hold: PieceType | null;
  /** How many of the visible pieces have been placed or held. */
  readonly used: number;
  readonly streak: number;
  readonly backToBack: boolean;
  readonly incoming: number;
  /** The value of the moves that have led here. */
  readonly movesValue: number;
  /** The sum of `movesValue` and the value of the stack. */
  readonly value: number;
}

/** Keeps the best positions of one depth. */
export class Beam {
  /** A position needs a higher value than this to be added. */
  threshold = -Infinity;

  private positions: Position[] = [];

  constructor(private readonly width: number) {}

  add(position: Position): void {
    this.positions.push(position);
    if (this.positions.length >= 2 * this.width) this.best();
  }

  /** Returns the best positions. Where two orders of the same moves give the same position, only one is kept. */
  best(): Position[] {
    const sorted = this.positions.sort((one, other) => other.value - one.value);
    this.positions = sorted.filter((each, at) => !isSame(each, sorted[at - 1])).slice(0, this.width);
    this.threshold = this.positions[this.width - 1]?.value ?? -Infinity;
    return this.positions;
  }
}

function isSame(one: Position, other: Position | undefined): boolean {
  return (
    one.value === other?.value &&
    one.rows.length === other.rows.length &&
    one.rows.every((row, index) => row === other.rows[index])
  );
}
