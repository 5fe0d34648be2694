import { dealNext } from './dealing.js';
import { end } from './ending.js';
import { cellsOf, type Cell } from './pieces.js';
import { goalOf, levelOf, rulesOf, type Draft, type Outcome, type Round } from './round.js';
import type { Clear } from './scoring.js';
import { placed } from './stack.js';

/** Makes the piece part of the stack, scores it, and brings the next one or the end. */
export function lock(draft: Draft): void {
  const { round } = draft;
  const rules = rulesOf(round);
  const piece = { type: round.piece!.type, cells: cellsOf(round.piece!) };
  const { stack, cleared: rows } = placed(round.stack, piece.type, piece.cells);
  const lines = rows.length;
  const difficult = lines === 4 || (lines > 0 && round.spin !== null);
  const clear: Clear = {
    lines,
    spin: round.spin,
    backToBack: difficult && round.lastClearWasDifficult,
    combo: lines ? round.streak : 0,
    perfect: stack.length === 0,
  };
  const points = rules.points(clear, levelOf(round));

  round.stack = stack;
  round.score += points;
  round.lines += lines;
  round.lockedPieces++;
  round.streak = lines ? round.streak + 1 : 0;
  if (lines) round.lastClearWasDifficult = difficult;
  round.holdUsed = false;

  const report = { piece, rows, lines, points };
  draft.happenings.push({ type: 'lock', lock: rules.feats && points ? { ...report, feat: clear } : report });

  const outcome = outcomeAfter(round, piece.cells);
  if (outcome) end(draft, outcome);
  else dealNext(draft);
}

function outcomeAfter(round: Round, cells: readonly Cell[]): Outcome | null {
  if (round.lines >= (goalOf(round.setup) ?? Infinity)) return { won: true, reason: 'goal' };
  if (rulesOf(round).topsOut(cells[0]![1], cells[3]![1])) return { won: false, reason: 'top-out' };
  if (round.lockedPieces === round.setup.pieceLimit) return { won: false, reason: 'piece-limit' };
  return null;
}
