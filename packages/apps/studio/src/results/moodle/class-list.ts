import { readText } from '@tetris-elements/i18n';
import { parseCsv } from '@tetris-elements/store/spreadsheet';

/** The most bytes of a list. */
export const LIST_FILE_LIMIT = 5_000_000;

type Line = readonly string[];

/** A pupil as one of Moodle's lists has them. */
export interface ListedPupil {
  readonly name: string;
  /** What Moodle finds the pupil by: the worksheet's identifier, or an email address. */
  readonly id: string;
  readonly cells: Line;
}

/** An assignment's grading worksheet. Moodle takes it back with the grades filled in. */
export interface Worksheet {
  readonly kind: 'worksheet';
  readonly headings: Line;
  readonly pupils: readonly Participant[];
  readonly gradeColumn: number;
  readonly maximum: number;
}

export interface Participant extends ListedPupil {
  /** The number that is also in the name of the pupil's folder. */
  readonly number: number;
  /** Moodle's word for "Participant", which names each folder where an assignment hides who has submitted. */
  readonly title: string;
}

/** The export of a course's participants, or of its grades. */
interface CourseList {
  readonly kind: 'course';
  readonly pupils: readonly ListedPupil[];
  readonly headings: Line;
  readonly emailColumn: number;
}

export type ClassList = Worksheet | CourseList;

export type ListProblem = 'not-a-list' | 'no-points' | 'too-large' | 'unreadable' | 'not-utf-8';

const IDENTIFIER = /^(\D+?)\s*(\d+)$/;
const DECIMAL = /^\d+([.,]\d+)?$/;
const EMAIL = /^[^\s@]+@[^\s@]+$/;

/** It never throws. */
export async function readClassList(file: File): Promise<ClassList | ListProblem> {
  if (/\.(xlsx|ods)$/i.test(file.name)) return 'not-a-list';
  if (file.size > LIST_FILE_LIMIT) return 'too-large';
  const read = await readText(file);
  return read.ok ? listIn(parseCsv(read.text)) : read.problem;
}

/** Moodle writes the headings in the teacher's language, so a column is known by its place and its values. */
function listIn([headings = [], ...lines]: readonly Line[]): ClassList | ListProblem {
  if (!lines.length || lines.some(({ length }) => length !== headings.length)) return 'not-a-list';
  const identifiers = lines.map(([first]) => IDENTIFIER.exec(first!));
  const title = identifiers[0]?.[1];
  if (title && identifiers.every((match) => match?.[1] === title)) {
    const maximumColumn = headings.findLastIndex((_, column) => isMaximum(lines, column));
    if (maximumColumn < 0) return 'no-points';
    // Where an assignment hides who has submitted, only the status stands between the identifier and the grade.
    const hasNames = maximumColumn > 3;
    return {
      kind: 'worksheet',
      headings,
      pupils: lines.map((cells, index) => ({
        name: hasNames ? cells[1]! : '',
        id: cells[0]!,
        cells,
        title,
        number: +identifiers[index]![2]!,
      })),
      gradeColumn: maximumColumn - 1,
      maximum: numberIn(lines[0]![maximumColumn]!),
    };
  }
  const emailColumn = headings.findIndex((_, column) => lines.every((cells) => EMAIL.test(cells[column]!)));
  if (emailColumn < 2 || EMAIL.test(headings[emailColumn]!)) return 'not-a-list';
  const pupils = lines.map((cells) => ({ name: `${cells[0]} ${cells[1]}`, id: cells[emailColumn]!, cells }));
  return { kind: 'course', headings, pupils, emailColumn };
}

/** The maximum grade is the same for all. It stands between the grade, which may be empty, and a word. */
function isMaximum(lines: readonly Line[], column: number): boolean {
  const maximum = lines[0]![column]!;
  return (
    numberIn(maximum) > 0 &&
    lines.every((cells) => {
      const [before = 'none', own, after = ''] = [cells[column - 1], cells[column], cells[column + 1]];
      return own === maximum && (!before || DECIMAL.test(before)) && /^\p{L}/u.test(after);
    })
  );
}

function numberIn(cell: string): number {
  return DECIMAL.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}
