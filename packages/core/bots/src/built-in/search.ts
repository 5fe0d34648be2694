import {
  attackOf,
  bitRowsOf,
  bottomOf,
  countFullRows,
  isDifficult,
  landings,
  RULE_SETS,
  trimmed,
  withoutFullRows,
  withPiece,
  type BitRows,
  type PieceType,
  type Spin,
} from '@tetris-elements/engine';
import type { BotPlacement, BotView } from '../view.js';
import { Beam, type Position } from './beam.js';
import { evaluate } from './evaluate.js';
import type { Weights } from './weights.js';

/** The size of a search is counted in positions and not in time, so every computer finds the same move. */
export interface SearchOptions {
  readonly weights: Weights;
  /** How many pieces it plans, as far as it sees them. */
  readonly depth: number;
  /** How many of the best positions it keeps for the next piece. */
  readonly width: number;
}

/** A piece to play, with the `hold` and `used` that result from playing it. */
type PieceChoice = Pick<Position, 'hold' | 'used'> & { readonly type: PieceType };

const LOSS_VALUE = -1e6;

/** A beam search. It returns first moves, the best first, and yields wherever it may be interrupted. */
export function* search(view: BotView, options: SearchOptions): Generator<void, BotPlacement[]> {
  const beamSearch = new BeamSearch(view, options);
  const pieces = Math.min(options.depth, view.next.length + 1);
  let positions = yield* beamSearch.firstPositions();
  for (let planned = 1; planned < pieces; planned++) {
    const beam = new Beam(options.width);
    for (const position of positions) {
      yield;
      beamSearch.expand(position, beam);
    }
    const best = beam.best();
    if (!best.length) break;
    positions = best;
  }
  return [...new Set(positions.map(({ first }) => first))];
}

class BeamSearch {
  private readonly queue: readonly PieceType[];

  constructor(
    private readonly view: BotView,
    private readonly options: SearchOptions,
  ) {
    this.queue = [view.piece.type, ...view.next];
  }

  /** The first move is one of the engine's placements, so it is sure to be possible. */
  *firstPositions(): Generator<void, Position[]> {
    const { placements, piece, hold, streak, backToBack, incoming } = this.view;
    const beam = new Beam(this.options.width);
    for (const first of placements) {
      yield;
      const { type, lines, spin, loses } = first;
      const before = { first, streak, backToBack, incoming, movesValue: loses ? LOSS_VALUE : 0 };
      const choice = first.hold ? { type, hold: piece.type, used: hold ? 1 : 2 } : { type, hold, used: 1 };
      this.addPosition(beam, before, choice, bitRowsOf(trimmed(first.board)), lines, spin);
    }
    return beam.best();
  }

  /** Tries each landing of each piece that can be played next, except those wholly in the top two rows. */
  expand(before: Position, beam: Beam): void {
    const { turnsWhileResting } = RULE_SETS[this.view.rules];
    for (const choice of this.choicesAfter(before)) {
      for (const { piece, spin } of landings(before.rows, choice.type, turnsWhileResting)) {
        if (bottomOf(piece) < 2) continue;
        const rows = withPiece(before.rows, piece);
        const lines = countFullRows(rows);
        this.addPosition(beam, before, choice, lines ? withoutFullRows(rows) : rows, lines, spin);
      }
    }
  }

  private choicesAfter({ hold, used }: Position): PieceChoice[] {
    const { queue } = this;
    const next = queue[used] ?? null;
    const choices: PieceChoice[] = next ? [{ type: next, hold, used: used + 1 }] : [];
    const swapped = hold ?? queue[used + 1];
    if (RULE_SETS[this.view.rules].hold && swapped && swapped !== next)
      choices.push({ type: swapped, hold: next, used: used + (hold ? 1 : 2) });
    return choices;
  }

  /** Evaluates the position after a move, and adds it to the beam if it is good enough. */
  private addPosition(
    beam: Beam,
    before: Pick<Position, 'first' | 'streak' | 'backToBack' | 'incoming' | 'movesValue'>,
    { type, hold, used }: PieceChoice,
    rows: BitRows,
    lines: number,
    spin: Spin | null,
  ): void {
    const { weights } = this.options;
    const spins = RULE_SETS[this.view.rules].feats;
    const difficult = isDifficult(lines, spin);
    const backToBack = lines ? difficult : before.backToBack;
    let { movesValue, incoming } = before;
    if (lines) {
      const perfect = rows.length === 0;
      const chained = difficult && before.backToBack;
      const attack = attackOf({ lines, spin, backToBack: chained, combo: before.streak, perfect });
      movesValue += weights.attack * attack + linesValue(weights, lines, spin);
      if (before.backToBack && !difficult) movesValue += weights.brokenChain;
      incoming = Math.max(0, incoming - attack);
    }
    if (spins && type === 'T' && !(spin === 'full' && lines > 1)) movesValue += weights.wastedT;

    const savedValue = (backToBack ? weights.backToBack : 0) + holdValue(weights, hold);
    const hasT = hold === 'T' || this.queue.includes('T', used);
    const value = movesValue + savedValue + evaluate(rows, weights, { spins, hasT, incoming });
    if (value <= beam.threshold) return;
    const streak = lines ? before.streak + 1 : 0;
    beam.add({ first: before.first, rows, hold, used, streak, backToBack, incoming, movesValue, value });
  }
}

function linesValue(weights: Weights, lines: number, spin: Spin | null): number {
  if (spin === 'full') return weights.spinRow * lines;
  return [weights.single, weights.double, weights.triple, weights.four][lines - 1]!;
}

function holdValue(weights: Weights, hold: PieceType | null): number {
  if (hold === 'T') return weights.heldT;
  return hold === 'I' ? weights.heldI : 0;
}
