import { isRace } from '@tetris-elements/engine';
import { isAnswerTask } from '@tetris-elements/formats';
import { spreadsheet, type SheetCell as Cell } from '@tetris-elements/store/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { isSolved, type CheckedResult } from './checked-result.js';
import { countOf, type Report, type Row } from './report.js';
import type { Claim } from './submission.js';
import { columnNames, markNames, notesOn, pupilName, taskName } from './messages.js';

type Column = readonly [heading: string, cellOf: (row: Row) => Cell];

/** One line for each pupil. */
export function csvOf(report: Report, t: Translator): Blob {
  const columns = [
    ...pupilColumns(report, t),
    ...report.lesson.tasks.flatMap((_, at) => taskColumns(report, at, t)),
  ];
  return spreadsheet([
    columns.map(([heading]) => heading),
    ...report.rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ]);
}

function pupilColumns({ lesson }: Report, t: Translator): Column[] {
  const answerMarks = lesson.tasks.some(isAnswerTask) ? (['further', 'no-answer', 'unchecked'] as const) : [];
  const names = columnNames(t);
  const sumOf = (count: (claim: Claim) => number) => (row: Row) =>
    row.results.reduce((sum, { claim }) => sum + (claim ? count(claim) : 0), 0);
  return [
    [names.pupil, (row) => pupilName(row, t)],
    [names.solved, ({ grade }) => grade.solved],
    [markNames(t).helped, (row) => countOf(row, 'helped')],
    [markNames(t)['no-replay'], (row) => countOf(row, 'no-replay')],
    ...answerMarks.map((mark): Column => [markNames(t)[mark], (row) => countOf(row, mark)]),
    [names.graded, ({ grade }) => grade.total],
    [names.tries, sumOf(({ attempts }) => attempts)],
    [names.hints, sumOf(({ hints }) => hints)],
    [names.notes, (row) => notesOn(row, t).join('; ') || null],
    [names.handedIn, ({ submissions }) => localTime(submissions.at(-1)!.handedInAt)],
    [names.file, ({ submissions }) => submissions.map(({ path }) => path).join('; ')],
  ];
}

function taskColumns({ lesson, rankings }: Report, index: number, t: Translator): Column[] {
  const name = taskName(lesson, index, t);
  const marks = markNames(t);
  const cellOf = (result: CheckedResult): Cell => {
    if (result.mark === 'untried') return null;
    if (result.mark === 'unsolved') return 0;
    return isSolved(result) ? 1 : marks[result.mark];
  };
  const outcome: Column = [name, ({ results }) => cellOf(results[index]!)];
  if (!rankings.has(index)) return [outcome];

  const standings = new Map(rankings.get(index)!.standings.map((standing) => [standing.pupil, standing]));
  const resultOf = (row: Row) => standings.get(row)?.result;
  const { place, milliseconds } = columnNames(t);
  const figure: Column = isRace(rankings.get(index)!.task.mode)
    ? [`${name} – ${milliseconds}`, (row) => (resultOf(row)?.won ? resultOf(row)!.elapsed : null)]
    : [`${name} – ${figureNames(t).score}`, (row) => resultOf(row)?.score ?? null];
  return [outcome, [`${name} – ${place}`, (row) => standings.get(row)?.place ?? null], figure];
}

/** Such as `2026-03-14 09:26`, which Excel reads as a date in any region. */
function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}
