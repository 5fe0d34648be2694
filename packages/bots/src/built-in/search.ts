import { attackOf, HEIGHT, RULE_SETS, WIDTH, type PieceType, type Spin } from '@tetris-elements/engine';
import type { BotPlacement, BotView } from '../view.js';
import { clearRows, columnsOf, copyInto, type Columns } from './columns.js';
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

/** Where a line of play has led. */
interface Position {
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

/** A piece to play, and what that leaves in hold and of the queue. */
type Deal = Pick<Position, 'hold' | 'used'> & { readonly type: PieceType };

const LOST = -1e6;

/** A beam search. It gives first moves, the most promising first, and yields wherever it may be interrupted. */
export function* search(view: BotView, thinking: Thinking): Generator<void, BotPlacement[]> {
  const planner = new Planner(view, thinking);
  let beam = planner.firstPositions();
  for (let depth = 1; depth < Math.min(thinking.depth, view.next.length + 1); depth++) {
    const next = new Beam(thinking.width);
    for (const position of beam) {
      yield;
      planner.expand(position, next);
    }
    if (!next.best().length) break;
    beam = next.best();
  }
  return [...new Set(beam.map(({ first }) => first))];
}

/** Keeps the best positions of one depth. */
class Beam {
  /** A position must be worth more to get in. */
  threshold = -Infinity;

  private positions: Position[] = [];

  constructor(private readonly width: number) {}

  add(position: Position): void {
    if (this.positions.push(position) >= 2 * this.width) this.best();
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

class Planner {
  private readonly queue: readonly PieceType[];
  private readonly scratch: Columns = new Int32Array(WIDTH);

  constructor(
    private readonly view: BotView,
    private readonly thinking: Thinking,
  ) {
    this.queue = [view.piece.type, ...view.next];
  }

  /** The first move is one of the engine's placements, so it is sure to be possible. */
  firstPositions(): Position[] {
    const { placements, piece, hold, streak, backToBack, incoming } = this.view;
    const beam = new Beam(this.thinking.width);
    for (const first of placements) {
      const { type, lines, spin, loses } = first;
      const before = { first, streak, backToBack, incoming, earned: loses ? LOST : 0 };
      const deal = first.hold ? { type, hold: piece.type, used: hold ? 1 : 2 } : { type, hold, used: 1 };
      this.offer(beam, before, deal, columnsOf(first.board), lines, spin);
    }
    return beam.best();
  }

  expand(before: Position, beam: Beam): void {
    const { scratch } = this;
    const { turnsWhileResting } = RULE_SETS[this.view.rules];
    for (const deal of this.dealsAfter(before)) {
      forEachLanding(before.field, deal.type, turnsWhileResting, ({ cells }, x, y, spin) => {
        copyInto(scratch, before.field);
        for (const cell of cells) scratch[x + cell[0]]! |= 1 << (y + cell[1]);
        if (y < HEIGHT - 2) this.offer(beam, before, deal, scratch, clearRows(scratch), spin);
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
    const isDifficult = lines === 4 || (lines > 0 && spin !== null);
    const backToBack = lines ? isDifficult : before.backToBack;
    let { earned, incoming } = before;
    if (lines) {
      const perfect = field.every((column) => !column);
      const chained = isDifficult && before.backToBack;
      const attack = attackOf({ lines, spin, backToBack: chained, combo: before.streak, perfect });
      const forRows = [taste.single, taste.double, taste.triple, taste.four][lines - 1]!;
      earned += taste.attack * attack + (spin === 'full' ? taste.spinRow * lines : forRows);
      if (before.backToBack && !isDifficult) earned += taste.brokenChain;
      incoming = Math.max(0, incoming - attack);
    }
    if (spins && type === 'T' && !(spin === 'full' && lines > 1)) earned += taste.wastedT;

    const kept =
      (backToBack ? taste.backToBack : 0) + (hold === 'T' ? taste.heldT : hold === 'I' ? taste.heldI : 0);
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
