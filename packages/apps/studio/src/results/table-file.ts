// The table as JSON: the file that the teacher saves, and each item that survives a reload.
import * as v from 'valibot';
import { readHandIn, readLesson, writeLesson } from '@tetris-elements/formats';
import type { TeachersLesson } from '../lessons/edited-lesson.js';
import { parsed } from '../storage/index.js';
import { CAUSES, type Cause, type HandInFile, type RefusedFile } from './submission.js';

const FORMAT = 'tetris-elements/results';
const VERSION = 2;

/** The most bytes of a saved table. */
export const TABLE_FILE_LIMIT = 100_000_000;

/** It has no marks. They are worked out again from the replays and answers each time it is opened. */
export interface TableContents<HandIn = HandInFile> {
  /** So that a computer without these lessons shows the same table. */
  readonly lessons: readonly TeachersLesson[];
  readonly handIns: readonly HandIn[];
  readonly refused: readonly RefusedFile[];
  /** The answers that have crashed the tab, by `answerIdOf`. */
  readonly crashed: readonly string[];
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

const TEACHER_PART = v.object({
  solution: v.string(),
  further: v.nullable(v.record(v.string(), v.string())),
});

/** Version 2 has these further fields. `teacherParts` has a list for each lesson, with an entry for each task or with none. */
const TABLE_2 = v.object({
  ...TABLE_1.entries,
  version: v.literal(2),
  teacherParts: v.array(v.array(v.nullable(TEACHER_PART))),
  crashed: v.array(v.string()),
  /** The indexes of the lessons that have unfinished tasks. */
  unfinished: v.optional(v.array(v.number())),
});

export function writeTable(contents: Partial<TableContents>): object {
  const { lessons = [], handIns = [], refused = [], crashed = [] } = contents;
  const teacherParts = lessons.map((lesson) => lesson.teacherParts ?? []);
  const unfinished = lessons.flatMap((lesson, index) => (lesson.hasUnfinishedTasks ? index : []));
  return {
    format: FORMAT,
    version: VERSION,
    lessons: lessons.map(writeLesson),
    handIns: handIns.map(({ path, sender, handIn }) => ({ path, sender, handIn })),
    refused,
    teacherParts,
    crashed,
    ...(unfinished.length > 0 && { unfinished }),
  };
}

export function isTable(value: unknown): boolean {
  return Object(value).format === FORMAT;
}

/** A damaged hand-in is refused by itself. A damaged lesson would change every mark, so the whole file is refused. */
export function readTable(value: unknown): TableContents | Cause {
  if (Object(value).version > VERSION) return 'newer-version';
  const stored = parsed(v.variant('version', [TABLE_1, TABLE_2]), value);
  if (!stored) return 'malformed';

  const table = { teacherParts: undefined, crashed: [], unfinished: undefined, ...stored };
  const lessons: TeachersLesson[] = [];
  for (const [index, read] of table.lessons.map(readLesson).entries()) {
    if (!read.ok) return read.problem === 'newer-version' ? read.problem : 'malformed';
    if (read.value.badTasks.length) return 'malformed';
    const { lesson } = read.value;
    const teacherParts = table.teacherParts ? table.teacherParts[index] : [];
    if (!teacherParts || ![0, lesson.tasks.length].includes(teacherParts.length)) return 'malformed';
    lessons.push({
      ...lesson,
      ...(teacherParts.length > 0 && { teacherParts }),
      ...(table.unfinished?.includes(index) && { hasUnfinishedTasks: true }),
    });
  }
  const handIns = table.handIns.map(({ handIn, ...place }) => readHandInFile(place, handIn));
  return joined([{ lessons, refused: table.refused, crashed: table.crashed }, ...handIns]);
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
    crashed: parts.flatMap(({ crashed = [] }) => crashed),
  };
}
