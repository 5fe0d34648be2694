import { attackOf, HEIGHT, isDifficult, RULE_SETS, type PieceType, type Spin } from '@tetris-elements/engine';
import type { BotPlacement, BotView } from '../view.js';
import { Beam, type Position } from './beam.js';
import { clearRows, columnsOf, copyInto, emptyColumns, row, type Columns } from './columns.js';
import { worthOf } from './judging.js';
import { forEachLanding } from './landings.js';
import type { Taste } from './tastes.js';

/** How hard a bot thinks. It is counted in positions and not in time, so every computer finds the same move. */
export interface Thinking {
  readonly taste: Taste;
  /** How many pieces it plans, as far as it sees them. */
  readonly depth: number;
  /** How many of the best positions it follows to the next piece. */
  readonly width: number;
}

/** A piece to play, and what that leaves in hold and of the queue. */
type Deal = Pick<Position, 'hold' | 'used'> & { readonly type: PieceType };

const LOST = -1e6;

/** A beam search. It gives first moves, the most promising first, and yields wherever it may be interrupted. */
export function* search(view: BotView, thinking: Thinking): Generator<void, BotPlacement[]> {
  const planner = new Planner(view, thinking);
  const pieces = Math.min(thinking.depth, view.next.length + 1);
  let positions = yield* planner.firstPositions();
  for (let planned = 1; planned < pieces; planned++) {
    const beam = new Beam(thinking.width);
    for (const position of positions) {
      yield;
      planner.expand(position, beam);
    }
    const best = beam.best();
    if (!best.length) break;
    positions = best;
  }
  return [...new Set(positions.map(({ first }) => first))];
}

class Planner {
  private readonly queue: readonly PieceType[];
  private readonly scratch = emptyColumns();

  constructor(
    private readonly view: BotView,
    private readonly thinking: Thinking,
  ) {
    this.queue = [view.piece.type, ...view.next];
  }

  /** The first move is one of the engine's placements, so it is sure to be possible. */
  *firstPositions(): Generator<void, Position[]> {
    const { placements, piece, hold, streak, backToBack, incoming } = this.view;
    const beam = new Beam(this.thinking.width);
    for (const first of placements) {
      yield;
      const { type, lines, spin, loses } = first;
      const before = { first, streak, backToBack, incoming, earned: loses ? LOST : 0 };
      const deal = first.hold ? { type, hold: piece.type, used: hold ? 1 : 2 } : { type, hold, used: 1 };
      this.offer(beam, before, deal, columnsOf(first.board), lines, spin);
    }
    return beam.best();
  }

  /** Offers each place of each piece that can be played next, but none in the top two rows. */
  expand(before: Position, beam: Beam): void {
    const { scratch } = this;
    const { turnsWhileResting } = RULE_SETS[this.view.rules];
    for (const deal of this.dealsAfter(before)) {
      forEachLanding(before.field, deal.type, turnsWhileResting, ({ cells }, x, y, spin) => {
        if (y >= HEIGHT - 2) return;
        copyInto(scratch, before.field);
        for (const cell of cells) scratch[x + cell[0]]! |= row(y + cell[1]);
        this.offer(beam, before, deal, scratch, clearRows(scratch), spin);
      });
    }
  }

  private dealsAfter({ hold, used }: Position): Deal[] {
    const { queue } = this;
    const entering = queue[used] ?? null;
    const deals: Deal[] = entering ? [{ type: entering, hold, used: used + 1 }] : [];
    const swapped = hold ?? queue[used + 1];
    if (RULE_SETS[this.view.rules].hold && swapped && swapped !== entering)
      deals.push({ type: swapped, hold: entering, used: used + (hold ? 1 : 2) });
    return deals;
  }

  /** Judges the field that a move has left, and adds it to the beam if it is good enough. */
  private offer(
    beam: Beam,
    before: Pick<Position, 'first' | 'streak' | 'backToBack' | 'incoming' | 'earned'>,
    { type, hold, used }: Deal,
    field: Columns,
    lines: number,
    spin: Spin | null,
  ): void {
    const { taste } = this.thinking;
    const spins = RULE_SETS[this.view.rules].feats;
    const difficult = isDifficult(lines, spin);
    const backToBack = lines ? difficult : before.backToBack;
    let { earned, incoming } = before;
    if (lines) {
      const perfect = field.every((column) => !column);
      const chained = difficult && before.backToBack;
      const attack = attackOf({ lines, spin, backToBack: chained, combo: before.streak, perfect });
      earned += taste.attack * attack + forLines(taste, lines, spin);
      if (before.backToBack && !difficult) earned += taste.brokenChain;
      incoming = Math.max(0, incoming - attack);
    }
    if (spins && type === 'T' && !(spin === 'full' && lines > 1)) earned += taste.wastedT;

    const kept = (backToBack ? taste.backToBack : 0) + forHeld(taste, hold);
    const hasT = hold === 'T' || this.queue.includes('T', used);
    const worth = earned + kept + worthOf(field, taste, { spins, hasT, incoming });
    if (worth <= beam.threshold) return;
    const streak = lines ? before.streak + 1 : 0;
    beam.add({
      first: before.first,
      field: field.slice(),
      hold,
      used,
      streak,
      backToBack,
      incoming,
      earned,
      worth,
    });
  }
}

function forLines(taste: Taste, lines: number, spin: Spin | null): number {
  if (spin === 'full') return taste.spinRow * lines;
  return [taste.single, taste.double, taste.triple, taste.four][lines - 1]!;
}

function forHeld(taste: Taste, hold: PieceType | null): number {
  if (hold === 'T') return taste.heldT;
  return hold === 'I' ? taste.heldI : 0;
}
