import { TASK_LIMIT } from '@tetris-elements/formats';
import type { Kept, TaskRecord } from './keeper.js';

// Progress as SCORM's `cmi.suspend_data`, which holds 4,096 characters:
//
//   tetris1:CURRENT:RECORD,RECORD,…
//
// A record is one digit (1 if solved, plus 2 if the solution was seen), the attempts and the hints in two
// digits of base 36 each, and the task's key. With its comma that is 16 characters at most.
const HEADER = 'tetris1';
const RECORD = /^([0-3])([0-9a-z]{2})([0-9a-z]{2})([0-9a-z-]{1,10})$/;
const BASE = 36;
const HIGHEST_COUNT = BASE ** 2 - 1;

/** A damaged record is left out, and what another program or version wrote counts as no progress. */
export function readPlatformData(text: string): Kept {
  const [header, current, list = ''] = text.trim().split(':');
  const records = new Map<string, TaskRecord>();
  if (header !== HEADER) return { current: null, records };
  for (const entry of list.split(',', TASK_LIMIT)) {
    const [, flags, attempts, hints, key] = RECORD.exec(entry) ?? [];
    if (!key) continue;
    records.set(key, {
      solved: Number(flags) % 2 === 1,
      attempts: parseInt(attempts!, BASE),
      hints: parseInt(hints!, BASE),
      sawSolution: Number(flags) >= 2,
      replay: null,
    });
  }
  return { current: current || null, records };
}

/** The records of `keys` come first. Others stay while there is room, as their tasks may come back. */
export function writePlatformData({ current, records }: Kept, keys: readonly string[]): string {
  const entries = [...new Set([...keys, ...records.keys()])].flatMap((key) => {
    const record = records.get(key);
    if (!record) return [];
    const flags = Number(record.solved) + 2 * Number(record.sawSolution);
    return `${flags}${digits(record.attempts)}${digits(record.hints)}${key}`;
  });
  return [HEADER, current ?? '', entries.slice(0, TASK_LIMIT).join()].join(':');
}

function digits(count: number): string {
  return Math.min(count, HIGHEST_COUNT).toString(BASE).padStart(2, '0');
}
