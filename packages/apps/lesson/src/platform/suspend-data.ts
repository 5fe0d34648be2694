import { helpedInVersion1, TASK_LIMIT, type TaskRecord } from '@tetris-elements/formats';
import type { Records } from '../progress/progress-store.js';

// Progress as SCORM's `cmi.suspend_data`, which holds 4,096 characters:
//
//   tetris2:ATTEMPT:CURRENT:RECORD,RECORD,…
//
// A record is one digit (1 if solved, plus 2 if the solution was seen, plus 4 if the best try had help), the attempts
// and the hints in two digits of base 36 each, the wording filled up to four characters with `_`, and the task's key.
// With its comma that is 20 characters at most. Version 1 has no attempt id, no wording and no digit above 3.
const VERSION_1 = /^(?<flags>[0-3])(?<attempts>[0-9a-z]{2})(?<hints>[0-9a-z]{2})(?<key>[0-9a-z-]{1,10})$/;
const VERSION_2 =
  /^(?<flags>[0-7])(?<attempts>[0-9a-z]{2})(?<hints>[0-9a-z]{2})(?<wording>[0-9a-z_]{4})(?<key>[0-9a-z-]{1,10})$/;
const ATTEMPT_ID = /^[0-9a-z]{1,12}$/;
const [SOLVED, SAW_SOLUTION, HELPED] = [1, 2, 4];
const BASE = 36;
const HIGHEST_COUNT = BASE ** 2 - 1;

export interface SuspendData {
  /** A random id for the platform's attempt. A new attempt, or one that the teacher has deleted, comes without. */
  readonly attempt: string | null;
  readonly current: string | null;
  readonly records: Records;
}

/** A damaged record is left out, and what another program or version wrote counts as no progress. */
export function readSuspendData(text: string): SuspendData {
  const [header, ...fields] = text.trim().split(':');
  if (header !== 'tetris1' && header !== 'tetris2')
    return { attempt: null, current: null, records: new Map() };
  const isVersion1 = header === 'tetris1';
  const [attempt = '', current, list = ''] = isVersion1 ? ['', ...fields] : fields;
  const records = new Map<string, TaskRecord>();
  for (const entry of list.split(',', TASK_LIMIT)) {
    const { flags, attempts, hints, wording, key } =
      (isVersion1 ? VERSION_1 : VERSION_2).exec(entry)?.groups ?? {};
    if (!key) continue;
    const has = (flag: number): boolean => (Number(flags) & flag) > 0;
    const record = {
      solved: has(SOLVED),
      attempts: parseInt(attempts!, BASE),
      hints: parseInt(hints!, BASE),
      sawSolution: has(SAW_SOLUTION),
      wording: wording?.replaceAll('_', '') || null,
      replay: null,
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
  const entries = [...new Set([...keys, ...records.keys()])].flatMap((key) => {
    const record = records.get(key);
    if (!record) return [];
    const { solved, sawSolution, helped, attempts, hints, wording } = record;
    const flags = SOLVED * Number(solved) + SAW_SOLUTION * Number(sawSolution) + HELPED * Number(helped);
    return `${flags}${digits(attempts)}${digits(hints)}${(wording ?? '').padEnd(4, '_')}${key}`;
  });
  return ['tetris2', attempt ?? '', current ?? '', entries.slice(0, TASK_LIMIT).join()].join(':');
}

function digits(count: number): string {
  return Math.min(count, HIGHEST_COUNT).toString(BASE).padStart(2, '0');
}
