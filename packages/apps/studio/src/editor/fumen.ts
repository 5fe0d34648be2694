// Fumen is the notation in which players share positions. Its comment may hold a queue, as `#Q=[hold](current)next`.
import { decoder, encoder, Field, type Page, type Pages } from 'tetris-fumen';
import { HEIGHT, QUEUE_LIMIT, trimmed } from '@tetris-elements/engine';

/** The most characters of a code or a URL. */
export const FUMEN_LIMIT = 20_000;

/** A mail program wraps a code into lines of at least this length. Only the first and the last are shorter. */
const SHORTEST_LINE = 16;

/** The held piece, the current one and the next ones, which may stand in groups. */
const QUIZ = /^#Q=\s*\[\s*([IOTSZJL]?)\s*\]\s*\(\s*([IOTSZJL]?)\s*\)((?:[\s,]*[IOTSZJL]+(?!\p{L}))*)[\s;]*/iu;

interface Position {
  readonly startBoard: readonly string[];
  readonly queue: string;
}

/** What the pasted text holds besides the position. Each is missing if there is nothing of its kind. */
export interface Unused {
  /** The number of the first page that begins another board. */
  readonly fromPage?: number;
  readonly comment?: string;
  /** The number of pieces past the limit of a queue. */
  readonly pieces?: number;
  /** Fumen has a row below the floor, from which garbage rises. */
  readonly rowBelow?: true;
  /** The words after the code. They may be the rest of a code that was cut off. */
  readonly words?: string;
}

interface ReadResult extends Position {
  readonly unused: Unused;
}

export type FumenProblem = 'too-long' | 'no-fumen' | 'damaged' | 'too-high';

/** The first page of a fumen, given as a code or within a URL or a message. */
export function readFumen(text: string): ReadResult | FumenProblem {
  if (text.length > FUMEN_LIMIT) return 'too-long';
  const unescaped = text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  const [, version, rest] = /[vmd](11[05])@([\w+/?\s]*)/i.exec(unescaped) ?? [];
  if (!version) return 'no-fumen';
  const lines = rest!.trim().split(/\s+/);
  for (const count of possibleLineCounts(lines)) {
    const position = positionIn(`v${version}@${lines.slice(0, count).join('')}`);
    if (!position) continue;
    const words = lines.slice(count).join(' ');
    const { startBoard, queue, unused } = position;
    if (startBoard.length > HEIGHT) return 'too-high';
    return { startBoard, queue, unused: { ...unused, ...(words && { words }) } };
  }
  return 'damaged';
}

export function writeFumen({ startBoard, queue }: Position): string {
  const field = Field.create(startBoard.join('').replaceAll('.', '_'));
  return encoder.encode([{ field, comment: queue && `#Q=[](${queue[0]})${queue.slice(1)}` }]);
}

/** White space either wraps a code or ends it. These are the numbers of lines that the code may have, most first. */
function possibleLineCounts(lines: readonly string[]): number[] {
  const last = lines.findIndex((line, index) => index > 0 && line.length < SHORTEST_LINE) + 1 || lines.length;
  return [...new Set([lines.length, last, last - 1, last - 2])].filter((count) => count > 0);
}

function positionIn(code: string): ReadResult | undefined {
  try {
    return positionOf(decoder.decode(code));
  } catch {
    return undefined;
  }
}

/** A held piece comes first, which leaves the player the same choice. Without a queue, the pieces played are taken. */
function positionOf(pages: Pages): ReadResult {
  const first = pages[0]!;
  const rows = first.field.str({ reduced: false, garbage: true }).replaceAll('_', '.').split('\n');
  const rowBelow = rows.pop()!;
  const fromPage = pages.findIndex((page, index) => index > 0 && !continues(pages[index - 1]!, page)) + 1;
  const quiz = QUIZ.exec(first.comment);
  const given = quiz?.slice(1).join('').replace(/[\s,]/g, '').toUpperCase();
  const queue = given || piecesPlayed(fromPage ? pages.slice(0, fromPage - 1) : pages);
  const comment = first.comment.slice(quiz?.[0].length).trim();
  return {
    startBoard: trimmed(rows),
    queue: queue.slice(0, QUEUE_LIMIT),
    unused: {
      ...(fromPage && { fromPage }),
      ...(comment && { comment }),
      ...(queue.length > QUEUE_LIMIT && { pieces: queue.length - QUEUE_LIMIT }),
      ...(/[^.]/.test(rowBelow) && { rowBelow: true }),
    },
  };
}

/** Whether a page shows the board that playing the page before it leaves, in any colours. */
function continues({ field, operation, flags }: Page, next: Page): boolean {
  if (flags.lock && operation) field.fill(operation, true);
  if (flags.lock) field.clearLine();
  const blocks = (of: Field): string => of.str({ garbage: false }).replace(/[A-Z]/g, 'X');
  return blocks(field) === blocks(next.field);
}

/** A piece that does not lock is on its way to the next page. On the last page, it is the piece still to play. */
function piecesPlayed(pages: Pages): string {
  return pages
    .map(({ operation, flags }, index) => (flags.lock || index === pages.length - 1 ? operation?.type : ''))
    .join('');
}
