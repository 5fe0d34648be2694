import {
  cellsOf,
  foresee,
  levelOf,
  nextOf,
  placements,
  variantOf,
  visibleRows,
  type Cell,
  type ModeName,
  type Orientation,
  type PieceType,
  type Placement,
  type Round,
  type RulesName,
  type Variant,
} from '@tetris-elements/engine';

/** A place where the piece can lock, with the result of locking it there. */
export interface BotPlacement extends Placement {
  /** The piece that is placed. With `hold`, it is the one that hold brings. */
  readonly type: PieceType;
  /** The 20 rows afterwards, with full rows cleared and before any garbage rises. */
  readonly board: readonly string[];
  readonly lines: number;
  /** The rows that it would send, before cancelling. */
  readonly attack: number;
  /** Whether it would end the round at the top. */
  readonly loses: boolean;
}

/** What a player sees, and no more. A bot gets a copy of its own, which it may sort or change. */
export interface BotView {
  /** 20 strings of 10 characters, top row first, with `.` for an empty cell. */
  readonly board: readonly string[];
  readonly piece: { readonly type: PieceType; readonly orientation: Orientation; readonly cells: Cell[] };
  readonly next: PieceType[];
  readonly hold: PieceType | null;
  readonly placements: BotPlacement[];

  readonly rules: RulesName;
  /** The pieces, points and fall times that differ from those of the rules, or null. */
  readonly variant: Variant | null;
  readonly mode: ModeName;
  readonly level: number;
  readonly score: number;
  readonly lines: number;
  /** How many pieces have locked. */
  readonly pieces: number;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was four rows or a T-spin. */
  readonly backToBack: boolean;
  /** The rows of garbage that wait to rise in a match. */
  readonly incoming: number;
  /** The other side's 20 rows in a match, else null. */
  readonly opponentBoard: readonly string[] | null;
}

/** Picks one of `view.placements`. The signal aborts when the answer is no longer needed. */
export type Bot = (view: BotView, signal?: AbortSignal) => Placement | PromiseLike<Placement>;

/**
 * The view of a round that is still running.
 *
 * @param choices The placements, if the caller has worked them out already.
 */
export function viewOf(round: Round, previews?: number, choices = placements(round)): BotView {
  const before = forPrediction(round);
  const results = choices.map((placement) => withResult(before, placement));
  return viewWith(results, round, previews);
}

/** Builds the same view for `inSlices`, because building it takes longer than a frame on a slow computer. */
export function* viewInSteps(
  round: Round,
  previews: number,
  choices: readonly Placement[],
): Generator<void, BotView> {
  const before = forPrediction(round);
  const results: BotPlacement[] = [];
  for (const placement of choices) {
    yield;
    results.push(withResult(before, placement));
  }
  return viewWith(results, round, previews);
}

function viewWith(results: BotPlacement[], round: Round, previews?: number): BotView {
  const piece = round.piece!;
  return {
    board: visibleRows(round.stack),
    piece: { type: piece.type, orientation: piece.orientation, cells: cellsOf(piece) },
    next: nextOf(round, previews),
    hold: round.hold,
    placements: results,
    rules: round.setup.rules,
    variant: variantOf(round.setup),
    mode: round.setup.mode,
    level: levelOf(round),
    score: round.score,
    lines: round.lines,
    pieces: round.lockedPieces,
    streak: round.streak,
    backToBack: round.lastClearWasDifficult,
    incoming: round.waiting.length,
    opponentBoard: round.rival && visibleRows(round.rival.stack),
  };
}

/** The opponent's side of a match, as a round whose `rival` is the player. */
export function opponentSide(match: Round): Round {
  return { ...match.rival!, rival: { ...match, rival: null, log: null } };
}

/** A copy of the round without goals and garbage, since a player cannot know where the gaps of rising garbage will be. */
function forPrediction(round: Round): Round {
  const setup = {
    ...round.setup,
    mode: 'relaxed',
    goalLines: null,
    goalFeat: null,
    pieceLimit: null,
  } as const;
  return { ...round, setup, garbageLeft: 0, waiting: '', rival: null };
}

function withResult(before: Round, placement: Placement): BotPlacement {
  const { round, happenings } = foresee(before, placement);
  const { piece, lines, attack } = happenings.find((happening) => happening.type === 'lock')!.lock;
  return {
    type: piece.type,
    cells: placement.cells.map(([x, y]) => [x, y]),
    spin: placement.spin,
    hold: placement.hold,
    actions: [...placement.actions],
    board: visibleRows(round.stack),
    lines,
    attack,
    loses: round.outcome !== null,
  };
}
