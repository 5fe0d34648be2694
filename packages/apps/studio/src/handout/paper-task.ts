// What a sheet of paper has to show of a task, so that a pupil can solve it without the game.
import {
  applyInput,
  garbageOnField,
  HEIGHT,
  MODES,
  RULE_SETS,
  startRound,
  trimmed,
  WIDTH,
  type PieceType,
} from '@tetris-elements/engine';
import {
  isPlayTask,
  isPuzzle,
  setupOfTask,
  type AnswerTask,
  type Lesson,
  type PlayTask,
} from '@tetris-elements/formats';
import { askSolver, hasRandomGarbage, withoutRandomPieces, type SolverResult } from '../solver-result.js';

/** The most pieces that a worksheet shows for a task. Fifty fill the whole field. */
export const MOST_PIECES = 50;

/** How many pieces a puzzle without a limit shows beyond those that it needs. */
const SPARE_PIECES = 4;

export interface PaperPuzzle {
  readonly task: PlayTask;
  readonly rows: readonly string[];
  readonly pieces: readonly PieceType[];
}

export type PaperTask = (PaperPuzzle | { readonly task: AnswerTask }) & {
  /** As in the lesson, counted from 1. */
  readonly number: number;
  /** The heading above it, if it is the first task of a chapter that is printed. */
  readonly chapter: string;
};

export const OMISSIONS = ['tournament', 'bot', 'other-kind', 'chance', 'impossible', 'too-long'] as const;
export type Omission = (typeof OMISSIONS)[number];

export interface Sheet {
  readonly tasks: readonly PaperTask[];
  /** The numbers of the tasks that cannot be solved on paper, by the reason. */
  readonly leftOut: Readonly<Partial<Record<Omission, readonly number[]>>>;
}

export async function sheetOf(lesson: Lesson): Promise<Sheet> {
  const tasks: PaperTask[] = [];
  const leftOut: Partial<Record<Omission, number[]>> = {};
  let [chapter, printedChapter] = ['', ''];
  for (const [index, task] of lesson.tasks.entries()) {
    chapter = task.chapter || chapter;
    const paper = isPlayTask(task) ? await playedOnPaper(task) : answeredOnPaper(task);
    if (typeof paper === 'string') {
      (leftOut[paper] ??= []).push(index + 1);
    } else {
      tasks.push({ ...paper, number: index + 1, chapter: chapter === printedChapter ? '' : chapter });
      printedChapter = chapter;
    }
  }
  return { tasks, leftOut };
}

function answeredOnPaper(task: AnswerTask): { task: AnswerTask } | Omission {
  if (task.kind === 'emmet' || task.kind === 'code') return { task };
  return task.kind === 'bot' ? 'bot' : 'other-kind';
}

async function playedOnPaper(task: PlayTask): Promise<PaperPuzzle | Omission> {
  if (!isPuzzle(task)) return 'tournament';
  const { garbage } = MODES[task.mode];
  if (hasRandomGarbage(task)) return 'chance';
  // Garbage rises in the place of each row that is dug out, and paper cannot show that.
  const needsRisingRows = garbage > 0 && task.goalFeat === 'perfect-clear';
  if (needsRisingRows || (task.goalLines ?? 0) > (garbage ? garbageOnField(garbage) : HEIGHT))
    return 'too-long';
  const result = await askSolver(task);
  if (result.status === 'chance' || result.status === 'impossible') return result.status;
  const rows = trimmed(startRound(setupOfTask(task)).stack);
  const count = pieceCount(task, result, rows.length);
  return count > MOST_PIECES ? 'too-long' : { task, rows, pieces: dealt(task, count) };
}

/** All that the game lets a pupil play, or enough for a solution where those are too many. Hold reaches one more. */
function pieceCount(task: PlayTask, result: SolverResult, height: number): number {
  const { queue, rules, goalLines, goalFeat } = task;
  const limit = withoutRandomPieces(task).pieceLimit ?? Infinity;
  const reach = limit + Number(RULE_SETS[rules].hold);
  const all = queue.length >= limit ? Math.min(queue.length, reach) : reach;
  if (all <= MOST_PIECES) return all;
  const rowsToFill = Math.max(goalLines ?? 0, goalFeat ? height + 4 : 0);
  const needed = result.status === 'solved' ? result.pieces : Math.ceil((rowsToFill * WIDTH) / 4);
  return Math.min(all, needed + SPARE_PIECES);
}

/** The queue, and after it what the seed deals. */
function dealt(task: PlayTask, count: number): PieceType[] {
  const { rules, bag, seed, queue } = setupOfTask(task);
  let round = startRound({ rules, bag, seed, queue, mode: 'relaxed' });
  return Array.from({ length: count }, () => {
    const { type } = round.piece!;
    round = applyInput({ ...round, stack: [] }, { type: 'press', action: 'hard-drop' }).round;
    return type;
  });
}
