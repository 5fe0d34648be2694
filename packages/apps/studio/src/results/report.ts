import {
  gradeOf,
  hasSameName,
  isPlayTask,
  isPuzzle,
  lessonOfHandIn,
  taskKeys,
  type Grade,
  type Lesson,
} from '@tetris-elements/formats';
import { copiesAmong } from './copies.js';
import { bestResult, isSolved, type CheckedResult, type Mark } from './checked-result.js';
import { pupilsOf, type Pupil } from './pupils.js';
import { rankingOf, type Ranking } from './ranking.js';
import type { Claim, LeftOutFile, Submission } from './submission.js';

/** One pupil's hand-ins, checked against the teacher's lesson. */
export interface Row extends Pupil {
  /** One for each of the lesson's tasks. */
  readonly results: readonly CheckedResult[];
  /** It counts only the solutions that were checked. */
  readonly grade: Grade;
  /** How many tasks the pupil has tried that the lesson doesn't have. */
  readonly unknownTasks: number;
  /** The hand-ins name a lesson that the studio doesn't have, and that shares a task with this one. */
  readonly isOfOtherLesson: boolean;
  /** By the index of a task, all who have the same replay as this pupil, who is among them. */
  readonly copies: Map<number, readonly Row[]>;
}

/** The table of one lesson. */
export interface Report {
  readonly lesson: Lesson;
  readonly submissions: readonly Submission[];
  /** By name, then by time. */
  readonly rows: readonly Row[];
  /** By the index of a tournament's task. */
  readonly rankings: ReadonlyMap<number, Ranking<Row>>;
}

interface Reports {
  /** One for each lesson that has a hand-in, in the order of the lessons. */
  readonly byLesson: readonly Report[];
  readonly withoutLesson: readonly LeftOutFile[];
}

/** The lessons that a hand-in may belong to. Of two that fit equally well, the first is taken. */
export interface Candidates {
  readonly lessons: readonly Lesson[];
  /** Many lessons have some of its tasks, so it takes only the hand-ins that name it. */
  readonly course: Lesson;
}

export function countOf({ results }: Row, wanted: Mark): number {
  return results.filter(({ mark }) => mark === wanted).length;
}

/** It yields wherever it may be interrupted. */
export function* reportsOn(
  { lessons, course }: Candidates,
  submissions: readonly Submission[],
): Generator<void, Reports> {
  const all = [...lessons, course];
  // A saved table may have brought the course of an earlier version.
  const own = all.filter((lesson) => !hasSameName(course, lesson));
  const lessonOf = cachedByTasks(({ handIn }) =>
    lessonOfHandIn(handIn, hasSameName(course, handIn.lesson) ? all : own),
  );
  const groups = new Map<Lesson | undefined, Submission[]>([undefined, ...all].map((lesson) => [lesson, []]));
  for (const submission of submissions) {
    yield;
    groups.get(lessonOf(submission))!.push(submission);
  }
  const byLesson: Report[] = [];
  for (const [lesson, group] of groups)
    if (lesson && group.length) byLesson.push(yield* reportOn(lesson, group));
  const withoutLesson = groups
    .get(undefined)!
    .map(({ path, lesson }): LeftOutFile => ({ path, cause: 'other-lesson', lesson }));
  return { byLesson, withoutLesson };
}

function* reportOn(lesson: Lesson, submissions: readonly Submission[]): Generator<void, Report> {
  const keysIn = cachedByTasks(({ handIn }) => taskKeys(lesson.tasks, handIn.results));
  const keys = new Map<Submission, readonly string[]>();
  for (const submission of submissions) {
    yield;
    keys.set(submission, keysIn(submission));
  }
  const claimsOf = (pupil: Pupil, index: number): Claim[] =>
    pupil.submissions.flatMap((each) => each.claims.get(keys.get(each)![index]!) ?? []);
  const unknownIn = (submission: Submission): number => {
    const known = new Set(keys.get(submission));
    const claims = [...submission.claims.values()];
    return claims.filter(({ task, solved, attempts }) => (solved || attempts) && !known.has(task)).length;
  };

  const rows: Row[] = [];
  for (const pupil of pupilsOf(submissions)) {
    yield;
    const results = lesson.tasks.map((task, index) =>
      isPlayTask(task) ? bestResult(task, claimsOf(pupil, index)) : { mark: 'absent' as const },
    );
    rows.push({
      ...pupil,
      results,
      grade: gradeOf(lesson.tasks, (index) => isSolved(results[index]!)),
      unknownTasks: Math.max(...pupil.submissions.map(unknownIn)),
      isOfOtherLesson: !pupil.submissions.some((each) => hasSameName(lesson, each.lesson)),
      copies: new Map(),
    });
  }

  const rankings = new Map<number, Ranking<Row>>();
  for (const [index, task] of lesson.tasks.entries()) {
    yield;
    const resultOf = (row: Row): CheckedResult => row.results[index]!;
    // A replay that its player has bettered since is still a copy in another pupil's file.
    const logsOf = (row: Row): string[] =>
      resultOf(row).proof ? claimsOf(row, index).flatMap(({ replay }) => replay?.log ?? []) : [];
    for (const group of copiesAmong(rows, logsOf)) for (const row of group) row.copies.set(index, group);
    if (isPlayTask(task) && !isPuzzle(task)) rankings.set(index, rankingOf(task, rows, resultOf));
  }
  return { lesson, submissions, rows, rankings };
}

/** A class's hand-ins name the same lesson and the same tasks, so what depends only on those is worked out once. */
function cachedByTasks<Value>(compute: (submission: Submission) => Value): typeof compute {
  const known = new Map<string, Value>();
  return (submission) => {
    const { lesson, results } = submission.handIn;
    const key = JSON.stringify([lesson, results.map(({ task, wording }) => [task, wording])]);
    if (!known.has(key)) known.set(key, compute(submission));
    return known.get(key)!;
  };
}
