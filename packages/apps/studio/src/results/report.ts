import {
  gradeOf,
  hasSameName,
  isAnswerTask,
  isPuzzle,
  lessonOfHandIn,
  taskHash,
  type FieldTexts,
  type Grade,
} from '@tetris-elements/formats';
import type { TeachersLesson } from '../lessons/edited-lesson.js';
import type { VerdictsFor } from './answer-judge.js';
import { bestAnswer } from './checked-answer.js';
import { bestResult, isSolved, type CheckedResult, type Mark } from './checked-result.js';
import { copiesAmong, equalAnswersAmong } from './copies.js';
import { pupilsOf, type Pupil } from './pupils.js';
import { rankingOf, type Ranking } from './ranking.js';
import type { Claim, LeftOutFile, Submission } from './submission.js';
import { claimKeys, type ClaimKey } from './task-claims.js';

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
  /** By the index of a task, all who have the same replay or answer as this pupil, who is among them. */
  readonly copies: Map<number, readonly Row[]>;
}

/** The table of one lesson. */
export interface Report {
  readonly lesson: TeachersLesson;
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
  readonly lessons: readonly TeachersLesson[];
  /** Many lessons have some of a course's tasks, so it takes only the hand-ins that name it. */
  readonly courses: readonly TeachersLesson[];
}

/** Names a tournament among those of all lessons. `index` is that of its task. */
export function tournamentIdOf(reports: readonly Report[], report: Report, index: number): string {
  return `tournament-${reports.indexOf(report)}-${index}`;
}

export function countOf({ results }: Pick<Row, 'results'>, wanted: Mark): number {
  return results.filter(({ mark }) => mark === wanted).length;
}

/** Whether another pupil has the same replay, or an equal answer. */
export function copyMarkOf({ copies, results }: Row, index: number): 'copy' | 'equal' | undefined {
  if (!copies.has(index)) return undefined;
  return results[index]!.answer === undefined ? 'copy' : 'equal';
}

export function copiedTasks(row: Row, mark: 'copy' | 'equal'): number[] {
  return [...row.copies.keys()].filter((index) => copyMarkOf(row, index) === mark);
}

export function furtherOf({ teacherParts }: TeachersLesson, index: number): FieldTexts | null {
  return teacherParts?.[index]?.further ?? null;
}

/** It yields wherever it may be interrupted. */
export function* reportsOn(
  { lessons, courses }: Candidates,
  submissions: readonly Submission[],
  verdictsFor: VerdictsFor,
): Generator<void, Reports> {
  const all = [...lessons, ...courses];
  // A saved table may have brought a course of an earlier version.
  const isCourse = (lesson: TeachersLesson): boolean => courses.some((each) => hasSameName(each, lesson));
  const lessonOf = cachedByTasks(({ handIn }) =>
    lessonOfHandIn(
      handIn,
      all.filter((lesson) => !isCourse(lesson) || hasSameName(lesson, handIn.lesson)),
    ),
  );
  const groups = new Map<TeachersLesson | undefined, Submission[]>(
    [undefined, ...all].map((lesson) => [lesson, []]),
  );
  for (const submission of submissions) {
    yield;
    groups.get(lessonOf(submission))!.push(submission);
  }
  const byLesson: Report[] = [];
  for (const [lesson, group] of groups)
    if (lesson && group.length)
      byLesson.push(yield* reportOn(withKnownParts(lesson, all), group, verdictsFor));
  const withoutLesson = groups
    .get(undefined)!
    .map(({ path, lesson }): LeftOutFile => ({ path, cause: 'other-lesson', lesson }));
  return { byLesson, withoutLesson };
}

/** A lesson that was opened from a hand-out has no teacher's parts. A saved table of it may have them. */
function withKnownParts(lesson: TeachersLesson, all: readonly TeachersLesson[]): TeachersLesson {
  if (lesson.tasks.every((task, index) => !isAnswerTask(task) || lesson.teacherParts?.[index])) return lesson;
  const known = new Map(
    all
      .filter((other) => hasSameName(other, lesson))
      .flatMap(({ tasks, teacherParts = [] }) =>
        teacherParts.flatMap((part, index) => (part ? [[taskHash(tasks[index]!), part] as const] : [])),
      ),
  );
  const teacherParts = lesson.tasks.map(
    (task, index) => lesson.teacherParts?.[index] ?? known.get(taskHash(task)) ?? null,
  );
  return { ...lesson, teacherParts };
}

function* reportOn(
  lesson: TeachersLesson,
  submissions: readonly Submission[],
  verdictsFor: VerdictsFor,
): Generator<void, Report> {
  const keysIn = cachedByTasks((submission) => claimKeys(lesson, submission));
  const keys = new Map<Submission, readonly ClaimKey[]>();
  for (const submission of submissions) {
    yield;
    keys.set(submission, keysIn(submission));
  }
  const claimsOf = (pupil: Pupil, index: number): Claim[] =>
    pupil.submissions.flatMap((each) => {
      const { key, isOfEarlierTask } = keys.get(each)![index]!;
      const claim = each.claims.get(key);
      return claim && isOfEarlierTask ? { ...claim, isOfEarlierTask } : (claim ?? []);
    });
  const unknownIn = (submission: Submission): number => {
    const known = new Set(keys.get(submission)!.map(({ key }) => key));
    const claims = [...submission.claims.values()];
    return claims.filter(({ task, solved, attempts }) => (solved || attempts) && !known.has(task)).length;
  };
  const checks = lesson.tasks.map((task, index): ((claims: readonly Claim[]) => CheckedResult) => {
    if (!isAnswerTask(task)) return (claims) => bestResult(task, claims);
    const verdictOf = verdictsFor(task, furtherOf(lesson, index));
    return (claims) => bestAnswer(task, claims, verdictOf);
  });

  const rows: Row[] = [];
  for (const pupil of pupilsOf(submissions)) {
    yield;
    const results = checks.map((check, index) => check(claimsOf(pupil, index)));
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
    // A replay that its player has improved on since is still a copy in another pupil's file.
    const logsOf = (row: Row): string[] =>
      resultOf(row).proof ? claimsOf(row, index).flatMap(({ replay }) => replay?.log ?? []) : [];
    const groups = isAnswerTask(task)
      ? equalAnswersAmong(task, rows, (row) => resultOf(row).answer)
      : copiesAmong(rows, logsOf);
    for (const group of groups) for (const row of group) row.copies.set(index, group);
    if (!isAnswerTask(task) && !isPuzzle(task)) rankings.set(index, rankingOf(task, rows, resultOf));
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
