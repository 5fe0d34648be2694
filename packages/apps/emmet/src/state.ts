import { isOver, isWon, LIVES, taskOf, type Round } from './round.js';

/** A frozen, plain snapshot. */
export interface EmmetState {
  readonly status: 'ready' | 'playing' | 'over';
  readonly score: number;
  readonly lives: number;
  /** Wrong answers in a row. The fourth costs a life. */
  readonly misses: number;
  /** How many tasks are solved, out of `total`. */
  readonly solved: number;
  readonly total: number;
  /** The HTML that is shown. It is null while the status is `ready`. */
  readonly sample: string | null;
}

export interface EmmetResult extends Pick<EmmetState, 'score' | 'lives' | 'solved' | 'total'> {
  readonly won: boolean;
}

export interface EmmetError {
  readonly code: string;
  readonly message: string;
}

export function readyState(total: number): EmmetState {
  return Object.freeze({
    status: 'ready',
    score: 0,
    lives: LIVES,
    misses: 0,
    solved: 0,
    total,
    sample: null,
  });
}

export function stateOf(round: Round): EmmetState {
  const { score, lives, misses, solved, tasks } = round;
  const status = isOver(round) ? 'over' : 'playing';
  const sample = taskOf(round).sample.html;
  return Object.freeze({ status, score, lives, misses, solved, total: tasks.length, sample });
}

export function resultOf(round: Round): EmmetResult {
  const { score, lives, solved, total } = stateOf(round);
  return Object.freeze({ won: isWon(round), score, lives, solved, total });
}
