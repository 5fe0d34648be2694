import { judge, type Verdict } from './judge.js';
import type { Task } from './tasks.js';

export const LIVES = 3;
/** The wrong answer that costs a life, counted in a row. */
export const TRIES = 4;
export const POINTS = 10;
export const SHORT_BONUS = 10;

/** An answer, and what came of it. */
export interface Attempt {
  readonly answer: string;
  readonly verdict: Verdict;
  readonly points: number;
  readonly lostLife: boolean;
}

export interface Round {
  readonly tasks: readonly Task[];
  /** How many tasks are solved, which is also the index of the one on show. */
  readonly solved: number;
  readonly score: number;
  readonly lives: number;
  /** Wrong answers since the last right one or the last lost life. */
  readonly misses: number;
  /** The task on show has cost a life, so its abbreviation is no secret any more. */
  readonly revealed: boolean;
  readonly last: Attempt | null;
}

export function newRound(tasks: readonly Task[]): Round {
  return { tasks, solved: 0, score: 0, lives: LIVES, misses: 0, revealed: false, last: null };
}

export const isWon = (round: Round): boolean => round.solved === round.tasks.length;
export const isOver = (round: Round): boolean => isWon(round) || round.lives === 0;

/** The index of the task on show. After a win that is still the last one. */
export const placeOf = (round: Round): number => Math.min(round.solved, round.tasks.length - 1);
export const taskOf = (round: Round): Task => round.tasks[placeOf(round)]!;

/** The round after one more answer. */
export function answered(round: Round, text: string): Round {
  if (isOver(round)) return round;
  const answer = text.trim();
  const verdict = judge(taskOf(round), answer);
  const last: Attempt = { answer, verdict, points: 0, lostLife: false };
  switch (verdict.kind) {
    case 'right': {
      const points = POINTS + (verdict.short ? SHORT_BONUS : 0);
      const progress = { solved: round.solved + 1, score: round.score + points };
      return { ...round, ...progress, misses: 0, revealed: false, last: { ...last, points } };
    }
    case 'different':
    case 'syntax':
      if (round.misses + 1 < TRIES) return { ...round, misses: round.misses + 1, last };
      return {
        ...round,
        lives: round.lives - 1,
        misses: 0,
        revealed: true,
        last: { ...last, lostLife: true },
      };
    default:
      return { ...round, last };
  }
}
