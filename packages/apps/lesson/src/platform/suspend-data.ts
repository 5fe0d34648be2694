import { helpedInVersion1, TASK_LIMIT, type TaskRecord } from '@tetris-elements/formats';
import type { Records } from '../progress/progress-store.js';

// Progress as SCORM's `cmi.suspend_data`, which holds 4,096 characters:
//
//   tetris2:ATTEMPT:CURRENT:RECORD,RECORD,…
//
// A record is one digit (1 if solved, plus 2 if the solution was seen, plus 4 if the best try had help), the attempts
// and the hints in two digits of base 36 each, the wording filled up to four characters with `_`, and the task's key.
// With its comma that is 20 characters at most. Version 1 has no attempt id, no wording and no digit above 3.
//
// Version 3 is written only if a record goes on with `=` and its answer, encoded as in a URL. An answer is added whole
// or not at all, and only in the room that the records leave.
const VERSION_1 = /^(?<flags>[0-3])(?<attempts>[0-9a-z]{2})(?<hints>[0-9a-z]{2})(?<key>[0-9a-z-]{1,10})$/;
const VERSION_2 =
  /^(?<flags>[0-7])(?<attempts>[0-9a-z]{2})(?<hints>[0-9a-z]{2})(?<wording>[0-9a-z_]{4})(?<key>[0-9a-z-]{1,10})$/;
const ATTEMPT_ID = /^[0-9a-z]{1,12}$/;
const [SOLVED, SAW_SOLUTION, HELPED] = [1, 2, 4];
const BASE = 36;
const HIGHEST_COUNT = BASE ** 2 - 1;
/** One character stays free, since `nearValue` adds a space. */
const LONGEST_DATA = 4095;
/** One line, such as an abbreviation. Half of a surrogate pair could not be encoded. */
const SHORT_ANSWER = /^[^\n\p{Surrogate}]{0,200}$/u;

export interface SuspendData {
  /** A random id for the platform's attempt. A new attempt, or one that the teacher has deleted, comes without. */
  readonly attempt: string | null;
  readonly current: string | null;
  readonly records: Records;
}

/** A damaged record is left out, and what another program or version wrote counts as no progress. */
export function readSuspendData(text: string): SuspendData {
  const [header = '', ...fields] = text.trim().split(':');
  if (!/^tetris[123]$/.test(header)) return { attempt: null, current: null, records: new Map() };
  const isVersion1 = header === 'tetris1';
  const [attempt = '', current, list = ''] = isVersion1 ? ['', ...fields] : fields;
  const records = new Map<string, TaskRecord>();
  for (const entry of list.split(',', TASK_LIMIT)) {
    const [result = '', encoded] = entry.split('=');
    const { flags, attempts, hints, wording, key } =
      (isVersion1 ? VERSION_1 : VERSION_2).exec(result)?.groups ?? {};
    if (!key) continue;
    const has = (flag: number): boolean => (Number(flags) & flag) > 0;
    const record = {
      solved: has(SOLVED),
      attempts: parseInt(attempts!, BASE),
      hints: parseInt(hints!, BASE),
      sawSolution: has(SAW_SOLUTION),
      wording: wording?.replaceAll('_', '') || null,
      replay: null,
      ...answerIn(encoded),
    };
    records.set(key, { ...record, helped: isVersion1 ? helpedInVersion1(record) : has(HELPED) });
  }
  return { attempt: ATTEMPT_ID.test(attempt) ? attempt : null, current: current || null, records };
}

/** The records of `keys` come first. Others stay while there is room, as their tasks may come back. */
export function writeSuspendData(
  { attempt, current, records }: SuspendData,
  keys: readonly string[],
): string {
  const listed = [...new Set([...keys, ...records.keys()])]
    .filter((key) => records.has(key))
    .slice(0, TASK_LIMIT);
  const results = listed.map((key) => writeResult(records.get(key)!) + key);
  const textOf = (header: string, entries: string[]): string =>
    [header, attempt ?? '', current ?? '', entries.join()].join(':');
  let room = LONGEST_DATA - textOf('tetris2', results).length;
  const entries = listed.map((key, index) => {
    const { answer } = records.get(key)!;
    const encoded = answer !== undefined && SHORT_ANSWER.test(answer) ? `=${encodeURIComponent(answer)}` : '';
    if (encoded.length > room) return results[index]!;
    room -= encoded.length;
    return results[index]! + encoded;
  });
  return textOf(entries.some((entry) => entry.includes('=')) ? 'tetris3' : 'tetris2', entries);
}

function writeResult({ solved, sawSolution, helped, attempts, hints, wording }: TaskRecord): string {
  const flags = SOLVED * Number(solved) + SAW_SOLUTION * Number(sawSolution) + HELPED * Number(helped);
  return `${flags}${digits(attempts)}${digits(hints)}${(wording ?? '').padEnd(4, '_')}`;
}

/** The answer also serves as the draft, unless this browser has one. A damaged answer is left out. */
function answerIn(encoded: string | undefined): Pick<TaskRecord, 'answer' | 'draft'> {
  if (encoded === undefined) return {};
  try {
    const answer = decodeURIComponent(encoded);
    return { answer, draft: { text: answer, changedAt: 0 } };
  } catch {
    return {};
  }
}

function digits(count: number): string {
  return Math.min(count, HIGHEST_COUNT).toString(BASE).padStart(2, '0');
}
