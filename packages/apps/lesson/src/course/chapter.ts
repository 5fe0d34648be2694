import { TASK_DEFAULTS, type PlayTask } from '@tetris-elements/formats';

interface Puzzle
  extends
    Pick<PlayTask, 'label' | 'text' | 'queue'>,
    Partial<Pick<PlayTask, 'goalLines' | 'goalFeat' | 'pieceLimit'>> {
  /** The bottom rows, one on each line. */
  readonly board: string;
}

/** Closed puzzles with no clock. Each may use its whole queue, unless it has a lower limit. */
export function chapter(rules: PlayTask['rules'], puzzles: readonly Puzzle[]): PlayTask[] {
  return puzzles.map(({ board, ...puzzle }) => ({
    ...TASK_DEFAULTS,
    rules,
    startBoard: board.match(/\S+/g) ?? [],
    pieceLimit: puzzle.queue.length,
    ...puzzle,
  }));
}
