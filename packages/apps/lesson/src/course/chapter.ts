import { TASK_DEFAULTS, type LessonTask } from '@tetris-elements/formats';

interface Puzzle
  extends
    Pick<LessonTask, 'label' | 'text' | 'queue'>,
    Partial<Pick<LessonTask, 'goalLines' | 'goalFeat' | 'pieceLimit'>> {
  /** The bottom rows, one on each line. */
  readonly board: string;
}

/** Closed puzzles with no clock. Each may use its whole queue, unless it has a lower limit. */
export function chapter(rules: LessonTask['rules'], puzzles: readonly Puzzle[]): LessonTask[] {
  return puzzles.map(({ board, ...puzzle }) => ({
    ...TASK_DEFAULTS,
    rules,
    startBoard: board.match(/\S+/g) ?? [],
    pieceLimit: puzzle.queue.length,
    ...puzzle,
  }));
}
