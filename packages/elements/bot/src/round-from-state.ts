import { tapInputs } from '@tetris-elements/bots/hosting';
import {
  applyInput,
  bottomOf,
  placements,
  rulesOf,
  shapeOf,
  startRound,
  trimmed,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import type { GameState } from '@tetris-elements/protocol';

/** Builds a round from what a game's state shows. Its queue ends after the previews. */
export function roundFromState(state: GameState): Round {
  const { rules, variant, mode, next, opponent } = state;
  const { type, orientation, cells } = state.piece!;
  const [fieldX, fieldY] = cells[0]!;
  const [shapeX, shapeY] = shapeOf(type, orientation)[0]!;
  const piece = { type, orientation, x: fieldX - shapeX, y: fieldY - shapeY };
  const queue = type + next.join('');
  const start = startRound({ rules, ...variant, mode, queue, pieceLimit: queue.length });
  const levelsGained = Math.floor(state.lines / rulesOf(start).linesPerLevel);
  return {
    ...start,
    setup: { ...start.setup, startLevel: state.level - levelsGained },
    stack: trimmed(state.board),
    piece,
    lowestRow: bottomOf(piece),
    hold: state.hold,
    holdUsed: state.holdUsed,
    score: state.score,
    lines: state.lines,
    lockedPieces: state.pieces,
    streak: state.streak,
    lastClearWasDifficult: state.backToBack,
    softDrop: state.settings.softDrop,
    waiting: '0'.repeat(state.incoming),
    rival: start.rival && opponent && { ...start.rival, stack: trimmed(opponent.board) },
  };
}

/** With instant soft drop, one tap moves the piece all the way down. That rules out routes that stop in mid-air. */
export function playablePlacements(round: Round): Placement[] {
  const all = placements(round);
  if (round.softDrop !== 'instant') return all;
  return all
    .map((placement) => ({
      ...placement,
      actions: placement.actions.filter(
        (action, at, taps) => action !== 'soft-drop' || taps[at - 1] !== action,
      ),
    }))
    .filter((placement) => reachesItsCells(round, placement));
}

function reachesItsCells(start: Round, { actions, cells }: Placement): boolean {
  let round = start;
  for (const input of actions.flatMap(tapInputs)) {
    const step = applyInput(round, input);
    const locked = step.happenings.find((happening) => happening.type === 'lock');
    if (locked) return locked.lock.piece.cells.join() === cells.join();
    round = step.round;
  }
  return false;
}
