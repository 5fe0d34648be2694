import { checkAnswer, isMiss, type CheckedAnswer } from './check-answer.js';
import type { Task } from './tasks.js';

export const LIVES = 3;
/** The wrong answer that costs a life, counted in a row. */
export const TRIES = 4;
export const POINTS = 10;
export const SHORT_BONUS = 10;

export interface TryResult extends CheckedAnswer {
  readonly points: number;
  readonly lostLife: boolean;
}

export interface Round {
  readonly tasks: readonly Task[];
  /** How many tasks are solved, which is also the index of the current one. */
  readonly solved: number;
  readonly score: number;
  readonly lives: number;
  /** Wrong answers since the last right one or the last lost life. */
  readonly misses: number;
  /** The current task has cost a life, so its abbreviation is shown. */
  readonly showsSolution: boolean;
  readonly last: TryResult | null;
}

export function newRound(tasks: readonly Task[]): Round {
  return { tasks, solved: 0, score: 0, lives: LIVES, misses: 0, showsSolution: false, last: null };
}

export const isWon = (round: Round): boolean => round.solved === round.tasks.length;
export const isOver = (round: Round): boolean => isWon(round) || round.lives === 0;

/** The index of the current task. After a win that is still the last one. */
export const taskIndexOf = (round: Round): number => Math.min(round.solved, round.tasks.length - 1);
export const taskOf = (round: Round): Task => round.tasks[taskIndexOf(round)]!;

/** The round after one more answer. */
export function applyAnswer(round: Round, text: string): Round {
  if (isOver(round)) return round;
  const answer = text.trim();
  const check = checkAnswer(taskOf(round), answer);
  const last: TryResult = { answer, check, points: 0, lostLife: false };
  if (check.kind === 'right') {
    const points = POINTS + (check.short ? SHORT_BONUS : 0);
    const progress = { solved: round.solved + 1, score: round.score + points };
    return { ...round, ...progress, misses: 0, showsSolution: false, last: { ...last, points } };
  }
  if (!isMiss(check)) return { ...round, last };
  if (round.misses + 1 < TRIES) return { ...round, misses: round.misses + 1, last };
  return {
    ...round,
    lives: round.lives - 1,
    misses: 0,
    showsSolution: true,
    last: { ...last, lostLife: true },
  };
}
