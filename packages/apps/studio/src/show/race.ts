// Who leads a race, and how its fields are arranged.
import { goalOf, isRace, MODES, type Round } from '@tetris-elements/engine';
import type { Race } from './show.js';

/** The figure that makes a field lead. Where garbage is to be cleared, only those lines count. */
export function figureOf(lead: Race['lead'], round: Round): number {
  const { garbage } = MODES[round.setup.mode];
  if (lead === 'lines') return garbage ? garbage - round.garbageLeft : round.lines;
  if (lead === 'sent') return round.rival?.received ?? 0;
  return lead === 'score' ? round.score : round.lockedPieces;
}

/** The figure at which the round ends, if its rules set one. */
export function targetOf(lead: Race['lead'], { setup }: Round): number | null {
  if (lead === 'lines') return MODES[setup.mode].garbage || goalOf(setup);
  return lead === 'pieces' ? setup.pieceLimit : null;
}

/** Whether it has reached the goal of a race. Nobody who is still playing can then pass it. */
export function hasFinished(round: Round | null): boolean {
  return Boolean(round?.outcome?.won && isRace(round.setup.mode));
}

/** Whether a field is about to take one of the first three places. */
export function isCloseToFinish(rounds: readonly (Round | null)[]): boolean {
  const isClose = (round: Round | null): boolean =>
    Boolean(
      round && !round.outcome && figureOf('lines', round) >= 0.9 * (targetOf('lines', round) ?? Infinity),
    );
  return rounds.filter(hasFinished).length < 3 && rounds.some(isClose);
}

/** A field with its name and its figure, in blocks, including the gap to the next. */
const TILE = { width: 14.4, height: 24.4 };
/** With smaller blocks the names cannot be read, so the fields scroll instead. */
const LEAST_CELL = 4;

/** The columns that give the largest blocks, and the size of these in pixels. */
export function gridFor(count: number, width: number, height: number): { columns: number; cell: number } {
  let best = { columns: Math.max(1, Math.floor(width / TILE.width / 5)), cell: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const cell = Math.min(width / columns / TILE.width, height / rows / TILE.height);
    if (cell >= LEAST_CELL && cell > best.cell) best = { columns, cell };
  }
  return { columns: best.columns, cell: best.cell || 5 };
}
