import { attackOf } from './attack.js';
import { dealNext } from './dealing.js';
import { end } from './ending.js';
import { attackWith, RISE_LIMIT, riseAndOverflow } from './exchange.js';
import { digOut } from './garbage.js';
import { hasReachedGoal, isGoalFeat } from './goals.js';
import { cellsOf, type Cell } from './pieces.js';
import { levelOf, rulesOf, type Draft, type Outcome, type Round } from './round.js';
import type { Clear } from './scoring.js';
import { placed } from './stack.js';

/** Makes the piece part of the stack, scores it, and brings the next one or the end. */
export function lock(draft: Draft, cells: readonly Cell[] = cellsOf(draft.round.piece!)): void {
  const { round } = draft;
  const rules = rulesOf(round);
  const piece = { type: round.piece!.type, cells };
  const before = round.stack;
  const { stack, cleared: rows } = placed(before, piece.type, piece.cells);
  round.stack = stack;
  digOut(draft, rows);

  const lines = rows.length;
  const spin = rules.feats ? round.spin : null;
  const difficult = lines === 4 || (lines > 0 && spin !== null);
  const clear: Clear = {
    lines,
    spin,
    backToBack: difficult && round.lastClearWasDifficult,
    combo: lines ? round.streak : 0,
    perfect: round.stack.length === 0,
  };
  const points = rules.points(clear, levelOf(round));

  round.score += points;
  round.lines += lines;
  round.lockedPieces++;
  round.featDone ||= isGoalFeat(round.setup, clear);
  round.streak = lines ? round.streak + 1 : 0;
  if (lines) round.lastClearWasDifficult = difficult;
  round.holdUsed = false;

  const risen = lines ? 0 : Math.min(round.waiting.length, RISE_LIMIT);
  const report = { piece, rows, lines, points, attack: attackOf(clear), ...(risen && { risen }) };
  draft.happenings.push({
    type: 'lock',
    lock: rules.feats && points ? { ...report, feat: clear } : report,
    scene: {
      at: Math.ceil(round.elapsed),
      before,
      after: round.stack,
      score: round.score,
      lines: round.lines,
    },
  });

  attackWith(draft, report.attack);
  const overflows = risen > 0 && riseAndOverflow(draft, risen);

  const outcome = outcomeAfter(round, cells, overflows);
  if (outcome) end(draft, outcome);
  else dealNext(draft);
}

function outcomeAfter(round: Round, cells: readonly Cell[], overflows: boolean): Outcome | null {
  if (hasReachedGoal(round)) return { won: true, reason: 'goal' };
  if (overflows || rulesOf(round).topsOut(cells[0]![1], cells[3]![1]))
    return { won: false, reason: 'top-out' };
  if (round.lockedPieces === round.setup.pieceLimit) return { won: false, reason: 'piece-limit' };
  return null;
}
