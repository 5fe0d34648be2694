import { str, type Translator } from '@tetris-elements/i18n';
import { classFileProblemText } from '@tetris-elements/store/class-files';
import { countOf, type Row } from '../report.js';
import { markNames, sameWorkText } from '../messages.js';
import { LIST_FILE_LIMIT, type ClassList, type ListProblem } from './class-list.js';
import type { GradeWarning, NoMatch } from './grades.js';

export function gradesTitle({ msg }: Translator): string {
  return msg('Grades for Moodle', { id: 'studio.grades', desc: 'Button, and heading of its dialog' });
}

/** The two lists that Moodle offers, each with its name and where to find it. */
export function listKinds({ msg }: Translator): [name: string, how: string][] {
  return [
    [
      msg('For an assignment', { id: 'studio.grades.worksheet', desc: 'Heading; a Moodle activity' }),
      msg(
        'In the assignment’s settings, tick “Offline grading worksheet”. Then, among its submissions, choose “Download grading worksheet”.',
        { id: 'studio.grades.worksheet.how', desc: 'The quoted words are Moodle’s' },
      ),
    ],
    [
      msg('For hand-ins that came another way', { id: 'studio.grades.course', desc: 'Heading' }),
      msg('Under “Grades”, choose “Export” and “Plain text file”. Pupils are then found by their names.', {
        id: 'studio.grades.course.how',
        desc: 'The quoted words are Moodle’s',
      }),
    ],
  ];
}

export function uploadText(list: ClassList, t: Translator): string {
  return list.kind === 'worksheet'
    ? t.msg(
        str`Solving every graded task gives ${t.number(list.maximum)} points. In the assignment, choose “Upload grading worksheet”.`,
        { id: 'studio.grades.worksheet.upload', desc: 'The quoted words are Moodle’s' },
      )
    : t.msg(
        'Grades are in percent. Under “Grades”, choose “Import”. Set “Map to” to “Email address”, and map the second column to a grade item out of 100.',
        { id: 'studio.grades.course.upload', desc: 'The quoted words are Moodle’s' },
      );
}

export function listProblemText(problem: ListProblem, t: Translator): string {
  if (problem === 'no-points')
    return t.msg(
      'This worksheet has no maximum grade. In the assignment, set the grade’s type to “Point”, and use its worksheet unchanged.',
      {
        id: 'studio.grades.no-points',
        desc: 'The quoted word is Moodle’s',
      },
    );
  if (problem !== 'not-a-list') return classFileProblemText(problem, t, LIST_FILE_LIMIT);
  return t.msg(
    'This is neither a grading worksheet nor a CSV file with first names, last names and email addresses. Use the file as Moodle gives it.',
    {
      id: 'studio.grades.not-a-list',
      desc: 'Why a file was refused',
    },
  );
}

export function noMatchTexts({ msg }: Translator): Record<NoMatch, string> {
  return {
    'not-listed': msg('Nobody on the list has this name.', {
      id: 'studio.grades.not-listed',
      desc: 'Why a pupil gets no grade',
    }),
    'other-assignment': msg('The file is not this pupil’s own submission to the worksheet’s assignment.', {
      id: 'studio.grades.other-assignment',
      desc: 'Why a pupil gets no grade',
    }),
    'several-listed': msg('Several pupils on the list have this name.', {
      id: 'studio.grades.several-listed',
      desc: 'Why a pupil gets no grade',
    }),
    'several-rows': msg('Another row fits the same pupil. Remove the one that should not count.', {
      id: 'studio.grades.several-rows',
      desc: 'Why a pupil gets no grade',
    }),
  };
}

export function gradeWarningTexts(row: Row, t: Translator): Record<GradeWarning, string> {
  const marks = markNames(t);
  const notCounted = (mark: 'further' | 'no-answer' | 'unchecked'): string =>
    t.msg(str`${marks[mark]}: ${countOf(row, mark)} (not in this grade)`, {
      id: 'studio.grades.not-counted',
      desc: 'Why a grade may be wrong; the name of a mark, and a number of tasks',
    });
  return {
    further: notCounted('further'),
    'no-answer': notCounted('no-answer'),
    unchecked: notCounted('unchecked'),
    'same-code': marks.equal,
    'same-work': sameWorkText(row, t),
    'same-replay': marks.copy,
    'other-name': t.msg(str`The file has a classmate’s name in it, “${row.typedName}”`, {
      id: 'studio.grades.other-name',
      desc: 'Why a grade may be wrong',
    }),
    'no-replay': t.msg(str`Solved without a replay, and not in this grade: ${countOf(row, 'no-replay')}`, {
      id: 'studio.grades.no-replay',
      desc: 'Why a grade may be wrong; a number of tasks',
    }),
    unfinished: t.msg('An unfinished task is not in this grade. Open the lesson under “Write”', {
      id: 'studio.grades.unfinished',
      desc: 'Why a grade may be wrong; Write is the tab studio.tab.write',
    }),
    'other-tasks': t.msg('The pupil’s lesson had other tasks', {
      id: 'studio.grades.other-tasks',
      desc: 'Why a grade may be wrong',
    }),
  };
}
