import { oneLine, readJsonFile } from '@tetris-elements/store/files';
import {
  readClassFiles,
  type ClassFile,
  type PathFilter,
  type Source,
} from '@tetris-elements/store/class-files';
import { HAND_IN_FILE_LIMIT } from '@tetris-elements/formats';
import type { Cause } from './submission.js';
import {
  isTable,
  joined,
  readTable,
  readHandInFile,
  TABLE_FILE_LIMIT,
  type TableContents,
} from './table-file.js';

interface ReadResult extends TableContents {
  /** Whether it is a saved table, and not a class's files. */
  readonly isTable: boolean;
}

export function isSpreadsheet({ name }: { name: string }): boolean {
  return /\.(csv|xlsx|ods)$/i.test(name);
}

/**
 * Each file that the teacher has given at once, as a hand-in or as a reason. It never throws. A saved table brings
 * its own lessons and senders, so it is opened only by itself, and never from among the pupils' files.
 */
export async function readFiles(sources: readonly Source[], filter?: PathFilter): Promise<ReadResult> {
  const [first] = sources;
  const mayBeTable = sources.length === 1 && !('list' in first!) && /\.json$/i.test(first!.name);
  const limit = mayBeTable ? TABLE_FILE_LIMIT : HAND_IN_FILE_LIMIT;
  const { files, leftOut } = await readClassFiles(sources, limit, filter);
  const parts = leftOut.map(({ path, problem }) =>
    refusal(path, mayBeTable && problem === 'too-large' ? 'table-too-large' : problem),
  );
  for (const file of files) {
    const { path, content } = file;
    const isByItself = !path.includes('/');
    const json = await readJsonFile(content, limit);
    if (json.ok && isTable(json.value)) {
      const table = mayBeTable && isByItself ? readTable(json.value) : 'table-among-others';
      if (typeof table !== 'string') return { ...table, isTable: true };
      parts.push(refusal(path, table));
    } else if (json.ok && content.size > HAND_IN_FILE_LIMIT) parts.push(refusal(path, 'too-large'));
    else if (json.ok) parts.push(readHandInFile({ path, sender: senderOf(file) }, json.value));
    else parts.push(refusal(path, isByItself && isSpreadsheet(file) ? 'spreadsheet' : json.problem));
  }
  return { ...joined(parts), isTable: false };
}

function refusal(path: string, cause: Cause): Partial<TableContents> {
  return { refused: [{ path, cause }] };
}

function senderOf({ pupil, participant }: ClassFile): { name: string; number: number } | null {
  return participant === undefined ? null : { name: oneLine(pupil ?? ''), number: participant };
}
