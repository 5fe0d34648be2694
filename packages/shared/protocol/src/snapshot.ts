import {
  cellsOf,
  dropped,
  levelOf,
  modeOf,
  nextOf,
  NO_STATS,
  shownGoalOf,
  variantOf,
  visibleRows,
  type Chronicle,
  type Piece,
  type Round,
  type Stack,
  type Stats,
} from '@tetris-elements/engine';
import { frozenLike } from './frozen-like.js';
import type { GameState, OpponentState, PieceState } from './state.js';

type Board = GameState['board'];

const NO_BLOCKS: Stack = [];
const stackOfBoard = new WeakMap<Board, Stack>();

/** The fields of the state that do not come from the round, and what `snapshot` needs besides. */
interface SnapshotOptions extends Pick<
  GameState,
  | 'status'
  | 'challenge'
  | 'speed'
  | 'loaded'
  | 'again'
  | 'saving'
  | 'keyboard'
  | 'settings'
  | 'fixed'
  | 'task'
  | 'offer'
  | 'countdown'
  | 'roundNumber'
  | 'undoable'
  | 'hintable'
  | 'hint'
  | 'outlook'
  | 'restartAsked'
> {
  readonly history: Chronicle | null;
  /** How much of the round may be seen: a pause shows no blocks, a round yet to start only its start position. */
  readonly reveal: 'nothing' | 'field' | 'all';
}

/** The state for a round. It is `before` itself if nothing but the running clock has changed. */
export function snapshot(before: GameState | null, round: Round, options: SnapshotOptions): GameState {
  const { reveal, history, ...rest } = options;
  const { setup, stack } = round;
  const piece = reveal === 'all' ? round.piece : null;
  const state = frozenLike<GameState>(before, {
    ...rest,
    rules: setup.rules,
    mode: setup.mode,
    variant: variantOf(setup),
    level: levelOf(round),
    score: round.score,
    lines: round.lines,
    elapsed: before && rest.status === 'playing' ? before.elapsed : round.elapsed,
    pieces: round.lockedPieces,
    stats: statsOf(round, history),
    board: boardOf({ all: stack, field: setup.startBoard, nothing: NO_BLOCKS }[reveal], before?.board),
    piece: piece && pieceState(piece),
    ghost: piece && rest.settings.ghost ? pieceState(dropped(stack, piece)) : null,
    next: reveal === 'all' ? nextOf(round, rest.settings.previews) : [],
    hold: reveal === 'all' ? round.hold : null,
    holdUsed: round.holdUsed,
    streak: round.streak,
    backToBack: round.lastClearWasDifficult,
    incoming: reveal === 'all' ? round.waiting.length : 0,
    opponent: round.rival && opponentState(round.rival, reveal === 'all', before?.opponent),
    goalLines: shownGoalOf(setup),
    goalFeat: setup.goalFeat ?? null,
    featDone: round.featDone,
    piecesLeft: setup.pieceLimit && setup.pieceLimit - round.lockedPieces,
    garbageLeft: modeOf(round).garbage ? round.garbageLeft : null,
    assisted: setup.assisted ?? false,
    outcome: reveal === 'all' ? round.outcome : null,
  });
  return state === before ? state : Object.freeze({ ...state, elapsed: round.elapsed });
}

/**
 * A faster `snapshot` for a running round in which only time has passed or an action was pressed or released. Most
 * such steps move the piece at most. For any other step it returns null.
 */
export function snapshotOfMove(before: GameState, round: Round): GameState | null {
  const isMove =
    !round.rival &&
    round.lockedPieces === before.pieces &&
    round.score === before.score &&
    round.hold === before.hold &&
    round.holdUsed === before.holdUsed;
  if (!isMove) return null;
  const piece = frozenLike(before.piece, pieceState(round.piece!));
  if (piece === before.piece) return before;
  const ghost = before.ghost && frozenLike(before.ghost, pieceState(dropped(round.stack, round.piece!)));
  return Object.freeze({ ...before, piece, ghost, elapsed: round.elapsed });
}

/** A move leaves the stack as it is, so its twenty rows need not be made and compared again. */
function boardOf(stack: Stack, before: Board | undefined): Board {
  if (before && stackOfBoard.get(before) === stack) return before;
  const board = frozenLike(before, visibleRows(stack));
  stackOfBoard.set(board, stack);
  return board;
}

function statsOf({ lockedPieces, outcome, elapsed }: Round, history: Chronicle | null): Stats {
  if (!history) return NO_STATS;
  // The final stats are computed anew each time, and `frozenLike` compares only an unfrozen copy with the last ones.
  return outcome ? { ...history.statsAt(lockedPieces, elapsed) } : history.statsAt(lockedPieces);
}

function opponentState(
  { setup, stack, piece, waiting }: Round,
  isShown: boolean,
  before?: OpponentState | null,
): OpponentState {
  return {
    level: setup.opponent ?? null,
    board: boardOf(isShown ? stack : NO_BLOCKS, before?.board),
    piece: isShown && piece ? pieceState(piece) : null,
    incoming: isShown ? waiting.length : 0,
  };
}

function pieceState(piece: Piece): PieceState {
  return { type: piece.type, orientation: piece.orientation, cells: cellsOf(piece) };
}
