import { groupBy, isGraded } from '@tetris-elements/formats';
import { copiedTasks, countOf, type Report, type Row } from '../report.js';
import type { Submission } from '../submission.js';
import { claimKeys } from '../task-claims.js';
import type { ClassList, ListedPupil, Participant } from './class-list.js';

/** Why it is not certain whom Moodle means by a row. */
export type NoMatch = 'not-listed' | 'other-assignment' | 'several-listed' | 'several-rows';

/** Why a grade may be wrong, although the pupil is known. */
export type GradeWarning =
  | 'same-work'
  | 'same-replay'
  | 'other-name'
  | 'no-replay'
  | 'other-tasks'
  | 'unfinished'
  | 'same-code'
  | 'further'
  | 'no-answer'
  | 'unchecked';

export interface Match {
  readonly row: Row;
  readonly listed: ListedPupil;
  readonly grade: number;
  readonly warnings: readonly GradeWarning[];
}

export interface Matching {
  readonly matches: readonly Match[];
  readonly unmatched: readonly { readonly row: Row; readonly reason: NoMatch }[];
  /** Those on the list whom no row fits. */
  readonly missing: readonly ListedPupil[];
}

/** A row gets a grade only if it fits one pupil of the list, and no other row fits that pupil. */
export function matchPupils(report: Report, list: ClassList): Matching {
  const withNames = list.pupils.filter(({ name }) => sortedWords(name));
  const byName = groupBy(withNames, ({ name }) => sortedWords(name));
  const named = (name: string): ListedPupil[] => byName.get(sortedWords(name)) ?? [];
  const hasNumber = (row: Row): boolean => list.kind === 'worksheet' && row.sender !== null;
  const candidatesOf = (row: Row): ListedPupil[] =>
    list.kind === 'worksheet' && row.sender
      ? list.pupils.filter((participant) => isSender(participant, row))
      : named(row.name);

  const candidates = new Map(report.rows.map((row) => [row, candidatesOf(row)]));
  const rowsFor = new Map<ListedPupil, Row[]>(list.pupils.map((listed) => [listed, []]));
  for (const [row, fitting] of candidates) for (const listed of fitting) rowsFor.get(listed)!.push(row);

  const matches: Match[] = [];
  const unmatched: Matching['unmatched'][number][] = [];
  for (const [row, [listed, another]] of candidates) {
    // A name that somebody has typed takes nothing from the pupil whose file Moodle has received.
    const competes = (other: Row): boolean => other !== row && (other.sender !== null || !row.sender);
    if (!listed) unmatched.push({ row, reason: hasNumber(row) ? 'other-assignment' : 'not-listed' });
    else if (another) unmatched.push({ row, reason: 'several-listed' });
    else if (rowsFor.get(listed)!.some(competes)) unmatched.push({ row, reason: 'several-rows' });
    else {
      const typed = named(row.typedName);
      const warnings = warningsFor(row, report, typed.length > 0 && !typed.includes(listed));
      matches.push({ row, listed, grade: gradeFor(row, list), warnings });
    }
  }
  return { matches, unmatched, missing: list.pupils.filter((listed) => !rowsFor.get(listed)!.length) };
}

/**
 * The lines of the file for Moodle. An empty grade would delete one in the gradebook, so a pupil without a grade has
 * no line.
 */
export function gradeLines(matches: readonly Match[], list: ClassList, title: string): (readonly string[])[] {
  if (list.kind === 'worksheet')
    return [
      list.headings,
      ...matches.map(({ listed, grade }) => listed.cells.with(list.gradeColumn, `${grade}`)),
    ];
  const { headings, emailColumn } = list;
  return [[headings[emailColumn]!, title], ...matches.map(({ listed, grade }) => [listed.id, `${grade}`])];
}

/** The name must agree too, as a group's folder has the number of the group in the same place. */
function isSender({ number, name, title }: Participant, { sender }: Row): boolean {
  return number === sender!.number && [name, title].map(sortedWords).includes(sortedWords(sender!.name));
}

/** Moodle may put the last name first, and leaves signs such as an apostrophe out of a folder's name. */
function sortedWords(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .split(/[\s,_-]+/);
  return words
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
    .filter(Boolean)
    .sort()
    .join(' ');
}

/** A worksheet's points, with up to two decimals, or else a percentage. */
export function gradeFor({ grade: { solved, total, percent } }: Row, list: ClassList): number {
  if (list.kind === 'course') return percent!;
  return Math.min(list.maximum, Math.round((100 * list.maximum * solved) / total) / 100);
}

function warningsFor(row: Row, { lesson }: Report, hasClassmatesName: boolean): GradeWarning[] {
  const graded = row.results.filter((_, index) => isGraded(lesson.tasks[index]!));
  // A task that the pupil has not tried counts too, as the grade is higher without it.
  const hasOtherTask = (submission: Submission): boolean => {
    const known = new Set(claimKeys(lesson, submission).map(({ key }) => key));
    return [...submission.claims.keys()].some((key) => !known.has(key));
  };
  const applies: Record<GradeWarning, boolean> = {
    'same-work': row.sameWork.length > 0,
    'same-replay':
      !row.sameWork.length && copiedTasks(row, 'copy').some((index) => isGraded(lesson.tasks[index]!)),
    'same-code': !row.sameWork.length && copiedTasks(row, 'equal').length > 0,
    'other-name': hasClassmatesName,
    'no-replay': graded.some(({ mark }) => mark === 'no-replay'),
    further: countOf(row, 'further') > 0,
    'no-answer': countOf(row, 'no-answer') > 0,
    unchecked: countOf(row, 'unchecked') > 0,
    'other-tasks':
      graded.some(({ mark }) => mark === 'absent') || (row.isOfOtherLesson && row.unknownTasks > 0),
    unfinished: !!lesson.hasUnfinishedTasks && row.submissions.some(hasOtherTask),
  };
  return (Object.keys(applies) as GradeWarning[]).filter((warning) => applies[warning]);
}
