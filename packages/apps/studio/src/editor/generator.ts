import {
  RULE_SETS,
  shapeOf,
  WIDTH,
  type Cell,
  type Orientation,
  type PieceType,
  type RulesName,
} from '@tetris-elements/engine';
import { setupOfTask, TASK_DEFAULTS, type PlayTask } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';

/** The pieces fill the rows' gaps exactly, so each of them has to be right. */
export const DIFFICULTIES = {
  easy: { pieces: 2, rows: 2 },
  medium: { pieces: 3, rows: 3 },
  hard: { pieces: 5, rows: 4 },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;

/**
 * A puzzle that the solver has solved. It is made backwards: pieces are lifted out of full rows, and the last one out
 * is the first to be played.
 *
 * @param random Gives numbers from 0 up to 1.
 */
export async function generate(
  difficulty: Difficulty,
  rules: RulesName,
  random: () => number = Math.random,
): Promise<PlayTask> {
  const { pieces, rows } = DIFFICULTIES[difficulty];
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]!;
  for (;;) {
    let heights: readonly number[] = Array<number>(WIDTH).fill(rows);
    let queue = '';
    while (queue.length < pieces) {
      const type = pick([...RULE_SETS[rules].bag]) as PieceType;
      const ways = waysToLift(type, heights);
      if (!ways.length) break;
      heights = pick(ways);
      queue = type + queue;
    }
    const hasNoFullRow = heights.includes(0);
    if (queue.length < pieces || !hasNoFullRow) continue;
    const startBoard = Array.from({ length: rows }, (_, y) =>
      heights.map((height) => (height >= rows - y ? 'X' : '.')).join(''),
    );
    const task = { ...TASK_DEFAULTS, rules, queue, startBoard, goalLines: rows, pieceLimit: pieces };
    if ((await solve(setupOfTask(task))).status === 'solved') return task;
  }
}

/** The columns' heights after each way to take the piece off the top of the stack. */
function waysToLift(type: PieceType, heights: readonly number[]): number[][] {
  const orientations: Orientation[] = [0, 1, 2, 3];
  const lefts = Array.from({ length: WIDTH + 2 }, (_, index) => index - 2);
  return orientations.flatMap((orientation) =>
    lefts.flatMap((left) => {
      const cells = shapeOf(type, orientation).map(([x, y]): Cell => [left + x, y]);
      const after = heights.map((height, column) => height - cells.filter(([x]) => x === column).length);
      return isFlush(cells, heights) && after.every((height) => height >= 0) ? [after] : [];
    }),
  );
}

/** Whether the piece can lie so that its upper edge is the stack's surface in each of its columns. */
function isFlush(cells: readonly Cell[], heights: readonly number[]): boolean {
  const upperEdge = cells.filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] < y));
  const levels = upperEdge.map(([x, y]) => (heights[x] ?? NaN) + y);
  return levels.every((level) => level === levels[0]);
}
