// The table as JSON: the file that the teacher saves, and each item that survives a reload.
import * as v from 'valibot';
import { readHandIn, readLesson, writeLesson, type Lesson } from '@tetris-elements/formats';
import { CAUSES, type Cause, type HandInFile, type RefusedFile } from './submission.js';

const FORMAT = 'tetris-elements/results';
const VERSION = 1;

/** The most bytes of a saved table. */
export const TABLE_FILE_LIMIT = 100_000_000;

/** It has no marks. They are worked out again from the replays each time it is opened. */
export interface TableContents<HandIn = HandInFile> {
  /** So that a computer without these lessons shows the same table. */
  readonly lessons: readonly Lesson[];
  readonly handIns: readonly HandIn[];
  readonly refused: readonly RefusedFile[];
}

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

export function writeTable({ lessons = [], handIns = [], refused = [] }: Partial<TableContents>): object {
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

/** A damaged hand-in is refused by itself. A damaged lesson would change every mark, so the whole file is refused. */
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
  const handIns = parsed.output.handIns.map(({ handIn, ...place }) => readHandInFile(place, handIn));
  return joined([{ lessons, refused: parsed.output.refused }, ...handIns]);
}

/** The JSON of a file as a hand-in, or as the reason why it is none. */
export function readHandInFile(place: Omit<HandInFile, 'handIn'>, value: unknown): Partial<TableContents> {
  const handIn = readHandIn(value);
  if (handIn.ok) return { handIns: [{ ...place, handIn: handIn.value }] };
  const { problem } = handIn;
  const cause = problem === 'not-a-hand-in' || problem === 'newer-version' ? problem : 'malformed';
  return { refused: [{ path: place.path, cause }] };
}

export function joined<HandIn>(parts: readonly Partial<TableContents<HandIn>>[]): TableContents<HandIn> {
  return {
    lessons: parts.flatMap(({ lessons = [] }) => lessons),
    handIns: parts.flatMap(({ handIns = [] }) => handIns),
    refused: parts.flatMap(({ refused = [] }) => refused),
  };
}
