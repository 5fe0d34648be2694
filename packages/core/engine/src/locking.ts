import { attackOf } from './attack.js';
import { dealNext } from './dealing.js';
import type { Draft } from './draft.js';
import { end } from './ending.js';
import { attackWith, RISE_LIMIT, riseAndOverflow } from './exchange.js';
import { achievesFeat } from './feats.js';
import { digOut } from './garbage.js';
import { hasReachedGoal } from './goals.js';
import { cellsOf, type Cell } from './pieces.js';
import { levelOf, rulesOf, type Outcome, type Round } from './round.js';
import { isDifficult, type Clear } from './scoring.js';
import { placed } from './stack.js';

/** Makes the piece part of the stack, scores it, and brings the next one or the end. */
export function lock(draft: Draft, cells: readonly Cell[] = cellsOf(draft.round.piece!)): void {
  const { round } = draft;
  const rules = rulesOf(round);
  const { type } = round.piece!;
  const before = round.stack;
  const { stack, cleared: rows } = placed(before, type, cells);
  round.stack = stack;
  digOut(draft, rows);

  const lines = rows.length;
  const clear = clearOf(round, lines);
  const points = rules.points(clear, levelOf(round));
  const attack = attackOf(clear);
  count(draft, clear, points);

  const risen = lines ? 0 : Math.min(round.waiting.length, RISE_LIMIT);
  const report = { piece: { type, cells }, rows, lines, points, attack, ...(risen && { risen }) };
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

  attackWith(draft, attack);
  const overflows = risen > 0 && riseAndOverflow(draft, risen);
  round.holdUsed = false;

  const outcome = outcomeAfter(round, cells, overflows);
  if (outcome) end(draft, outcome);
  else dealNext(draft);
}

/** The round has its new stack, and still the figures from before the lock. */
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

function count({ round }: Draft, clear: Clear, points: number): void {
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
