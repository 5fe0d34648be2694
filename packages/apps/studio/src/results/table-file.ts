// The table as JSON: the file that the teacher saves, and each item that survives a reload.
import * as v from 'valibot';
import { readHandIn, readLesson, writeLesson, type Lesson, type Problem } from '@tetris-elements/formats';
import { CAUSES, type Cause, type Received, type Refused } from './submission.js';

const FORMAT = 'tetris-elements/results';
const VERSION = 1;

/** The most bytes of a saved table. */
export const TABLE_FILE_LIMIT = 100_000_000;

/** It has no marks. They are worked out again from the replays each time it is opened. */
export interface TableContents {
  /** So that a computer without these lessons shows the same table. */
  readonly lessons: readonly Lesson[];
  readonly handIns: readonly Received[];
  readonly refused: readonly Refused[];
}

export const NO_CONTENTS: TableContents = { lessons: [], handIns: [], refused: [] };

const path = v.string();

const TABLE_1 = v.object({
  version: v.literal(1),
  lessons: v.array(v.unknown()),
  handIns: v.array(
    v.object({
      path,
      sender: v.nullish(v.object({ name: v.string(), number: v.number() }), null),
      handIn: v.unknown(),
    }),
  ),
  refused: v.array(
    v.union([
      v.object({ path, cause: v.picklist(CAUSES) }),
      v.object({ path, cause: v.literal('repeated'), original: path }),
    ]),
  ),
});

export function writeTable(contents: Partial<TableContents>): object {
  const { lessons, handIns, refused } = { ...NO_CONTENTS, ...contents };
  return {
    format: FORMAT,
    version: VERSION,
    lessons: lessons.map(writeLesson),
    handIns: handIns.map(({ path, sender, handIn }) => ({ path, sender, handIn })),
    refused,
  };
}

export function isTable(value: unknown): boolean {
  return Object(value).format === FORMAT;
}

/** A damaged hand-in spoils no other. A damaged lesson would change every mark, so it spoils the file. */
export function readTable(value: unknown): TableContents | Cause {
  if (Object(value).version > VERSION) return 'newer-version';
  const parsed = v.safeParse(TABLE_1, value, { abortEarly: true });
  if (!parsed.success) return 'malformed';

  const lessons: Lesson[] = [];
  for (const read of parsed.output.lessons.map(readLesson)) {
    if (!read.ok) return read.problem === 'newer-version' ? read.problem : 'malformed';
    if (read.value.badTasks.length) return 'malformed';
    lessons.push(read.value.lesson);
  }
  const handIns = parsed.output.handIns.map(({ handIn, ...place }) => receive(place, handIn));
  return joined([{ lessons, refused: parsed.output.refused }, ...handIns]);
}

/** The JSON of a file as a hand-in, or as the reason why it is none. */
export function receive(place: Omit<Received, 'handIn'>, value: unknown): Partial<TableContents> {
  const handIn = readHandIn(value);
  if (handIn.ok) return { handIns: [{ ...place, handIn: handIn.value }] };
  return { refused: [{ path: place.path, cause: causeOf(handIn.problem) }] };
}

export function joined(parts: readonly Partial<TableContents>[]): TableContents {
  return {
    lessons: parts.flatMap(({ lessons = [] }) => lessons),
    handIns: parts.flatMap(({ handIns = [] }) => handIns),
    refused: parts.flatMap(({ refused = [] }) => refused),
  };
}

function causeOf(problem: Problem): Cause {
  return problem === 'not-a-hand-in' || problem === 'newer-version' ? problem : 'malformed';
}
