// Fumen is the notation in which players share positions. Its comment may hold a queue, as `#Q=[hold](current)next`.
import { decoder, encoder, Field, type Pages } from 'tetris-fumen';
import { HEIGHT, QUEUE_LIMIT, trimmed } from '@tetris-elements/engine';

/** The most characters of a code or a URL. */
export const FUMEN_LIMIT = 20_000;

export interface Position {
  readonly startBoard: readonly string[];
  readonly queue: string;
}

export type FumenProblem = 'too-long' | 'no-fumen' | 'damaged' | 'too-high';

/** The first page of a fumen, given as a code or within a URL. */
export function readFumen(text: string): Position | FumenProblem {
  if (text.length > FUMEN_LIMIT) return 'too-long';
  const code = /[vmd]11[05](@|%40)[\w+/?%\s]*/.exec(text)?.[0];
  if (!code) return 'no-fumen';
  try {
    const pages = decoder.decode(decodeURIComponent(code));
    const rows = pages[0]!.field.str({ reduced: false, garbage: false }).replaceAll('_', '.').split('\n');
    const startBoard = trimmed(rows);
    return startBoard.length > HEIGHT
      ? 'too-high'
      : { startBoard, queue: queueOf(pages).slice(0, QUEUE_LIMIT) };
  } catch {
    return 'damaged';
  }
}

export function writeFumen({ startBoard, queue }: Position): string {
  const field = Field.create(startBoard.join('').replaceAll('.', '_'));
  return encoder.encode([{ field, comment: queue && `#Q=[](${queue[0]})${queue.slice(1)}` }]);
}

/** A held piece comes first, which leaves the player the same choice. Without a queue, the pieces played are taken. */
function queueOf(pages: Pages): string {
  const quiz = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/.exec(pages[0]!.comment);
  const played = pages.map(({ operation, flags }) => (operation && flags.lock ? operation.type : ''));
  return (quiz?.slice(1) ?? played).join('');
}
