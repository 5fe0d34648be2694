import { attackOf, sendAttack } from './attack.js';
import { endRound } from './ending.js';
import { achievesFeat } from './feats.js';
import { refillGarbage, RISE_LIMIT, raiseWaitingRows } from './garbage.js';
import { hasReachedGoal } from './goals.js';
import type { MutableStep } from './mutable-step.js';
import { cellsOf, type Cell } from './pieces.js';
import { levelOf, rulesOf, type Outcome, type Round } from './round.js';
import { isDifficult, type Clear } from './scoring.js';
import { spawnNext } from './spawning.js';
import { placed } from './stack.js';
import { pointsOf } from './variant.js';

/** Makes the piece part of the stack, scores it, and then spawns the next piece or ends the round. */
export function lock(step: MutableStep, cells: readonly Cell[] = cellsOf(step.round.piece!)): void {
  const { round } = step;
  const { type } = round.piece!;
  const before = round.stack;
  const { stack, cleared: rows } = placed(before, type, cells);
  round.stack = stack;
  refillGarbage(step, rows);

  const lines = rows.length;
  const clear = clearOf(round, lines);
  const points = pointsOf(round.setup, clear, levelOf(round));
  const attack = attackOf(clear);
  addToTotals(step, clear, points);

  const risen = lines ? 0 : Math.min(round.waiting.length, RISE_LIMIT);
  const report = { piece: { type, cells }, rows, lines, points, attack, ...(risen && { risen }) };
  step.happenings.push({
    type: 'lock',
    lock: rulesOf(round).feats && (lines || clear.spin) ? { ...report, feat: clear } : report,
    scene: {
      at: Math.ceil(round.elapsed),
      before,
      after: round.stack,
      score: round.score,
      lines: round.lines,
    },
  });

  sendAttack(step, attack);
  const overflows = risen > 0 && raiseWaitingRows(step, risen);
  round.holdUsed = false;

  const outcome = outcomeAfter(round, cells, overflows);
  if (outcome) endRound(step, outcome);
  else spawnNext(step);
}

/** The round must already have its new stack, but still the totals from before the lock. */
function clearOf(round: Round, lines: number): Clear {
  const spin = rulesOf(round).feats ? round.spin : null;
  return {
    lines,
    spin,
    backToBack: isDifficult(lines, spin) && round.lastClearWasDifficult,
    combo: lines ? round.streak : 0,
    perfect: round.stack.length === 0,
  };
}

function addToTotals({ round }: MutableStep, clear: Clear, points: number): void {
  const { lines, spin } = clear;
  round.score += points;
  round.lines += lines;
  round.lockedPieces++;
  if (round.setup.goalFeat) round.featDone ||= achievesFeat(clear, round.setup.goalFeat);
  round.streak = lines ? round.streak + 1 : 0;
  if (lines) round.lastClearWasDifficult = isDifficult(lines, spin);
}

function outcomeAfter(round: Round, cells: readonly Cell[], overflows: boolean): Outcome | null {
  const top = cells[0]![1];
  const bottom = cells[3]![1];
  if (hasReachedGoal(round)) return { won: true, reason: 'goal' };
  if (overflows || rulesOf(round).topsOut(top, bottom)) return { won: false, reason: 'top-out' };
  if (round.lockedPieces === round.setup.pieceLimit) return { won: false, reason: 'piece-limit' };
  return null;
}
