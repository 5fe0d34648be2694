import { isPuzzle, taskKeys, type Lesson } from '@tetris-elements/formats';
import { copiesAmong } from './copies.js';
import { findingOf, isSolved, type Finding } from './finding.js';
import { rankingOf, type Ranked } from './ranking.js';
import type { LeftOut, Submission } from './submission.js';

/** One hand-in, held against the teacher's lesson. */
export interface Row {
  readonly submission: Submission;
  /** The same for each way to type a name. */
  readonly nameKey: string;
  /** One for each of the lesson's tasks. */
  readonly findings: readonly Finding[];
  readonly solved: number;
  /** How many tasks the pupil has tried that the lesson doesn't have. */
  readonly unknownTasks: number;
  /** Such a file has a row only if the two lessons share a task, as the built-in course and its copy do. */
  readonly isOfOtherLesson: boolean;
  /** Two pupils may have one name, so their files are never merged. */
  readonly sharesName: boolean;
  /** By the index of a task, all who have the same replay as this pupil, who is among them. */
  readonly copies: Map<number, readonly Row[]>;
}

export interface Report {
  readonly lesson: Lesson;
  readonly submissions: readonly Submission[];
  /** By name, then by time. */
  readonly rows: readonly Row[];
  readonly otherLessons: readonly LeftOut[];
  /** By the index of a tournament's task. */
  readonly rankings: ReadonlyMap<number, readonly Ranked<Row>[]>;
}

const isSameLesson = (lesson: Lesson, other: Submission['lesson']): boolean =>
  (lesson.name || lesson.label) === (other.name || other.label);
const nameKeyOf = ({ pupil }: Submission): string => pupil.toLowerCase();

/** It yields wherever it may be interrupted. */
export function* reportOn(lesson: Lesson, submissions: readonly Submission[]): Generator<void, Report> {
  const keys = taskKeys(lesson.tasks);
  const belongs = ({ lesson: other, claims }: Submission): boolean =>
    isSameLesson(lesson, other) || keys.some((key) => claims.has(key));
  const rows = yield* rowsOf(lesson, keys, inOrder(submissions.filter(belongs)));
  const rankings = new Map<number, Ranked<Row>[]>();
  for (const [index, task] of lesson.tasks.entries()) {
    yield;
    const findingIn = (row: Row): Finding => row.findings[index]!;
    for (const group of copiesAmong(rows, (row) => findingIn(row).proof))
      for (const row of group) row.copies.set(index, group);
    if (!isPuzzle(task)) rankings.set(index, rankingOf(task, rows, findingIn));
  }
  const otherLessons = submissions
    .filter((submission) => !belongs(submission))
    .map(({ fileName, lesson: other }): LeftOut => ({ fileName, cause: 'other-lesson', lesson: other }));
  return { lesson, submissions, rows, otherLessons, rankings };
}

function inOrder(submissions: readonly Submission[]): Submission[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'accent' });
  return submissions.toSorted((a, b) => compare(a.pupil, b.pupil) || +a.handedInAt - +b.handedInAt);
}

function* rowsOf(
  lesson: Lesson,
  keys: readonly string[],
  submissions: readonly Submission[],
): Generator<void, Row[]> {
  const known = new Set(keys);
  const filesByName = new Map<string, number>();
  for (const name of submissions.map(nameKeyOf)) filesByName.set(name, (filesByName.get(name) ?? 0) + 1);
  const rows: Row[] = [];
  for (const submission of submissions) {
    yield;
    const { claims } = submission;
    const nameKey = nameKeyOf(submission);
    const findings = lesson.tasks.map((task, index) => findingOf(task, claims.get(keys[index]!)));
    const tried = [...claims.values()].filter(({ solved, attempts }) => solved || attempts);
    rows.push({
      submission,
      nameKey,
      findings,
      solved: findings.filter(isSolved).length,
      unknownTasks: tried.filter(({ task }) => !known.has(task)).length,
      isOfOtherLesson: !isSameLesson(lesson, submission.lesson),
      sharesName: filesByName.get(nameKey)! > 1,
      copies: new Map(),
    });
  }
  return rows;
}
