// A tournament of people as a show. Its places are those of the ranking on the Results tab.
import { withDistinctNames } from '@tetris-elements/arena';
import { isRace } from '@tetris-elements/engine';
import { solvesTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import { titleOf } from '../lessons/names.js';
import {
  distinctionText,
  emptyRankingText,
  pupilCount,
  pupilName,
  rankingRuleText,
  resultText,
  taskName,
} from '../results/messages.js';
import { tournamentIdOf, type Report, type Row } from '../results/report.js';
import type { Show } from '../show/show.js';
import type { Entry } from './entry.js';
import { copiesText, sameNameText, uncountedText } from './messages.js';

/** In a larger tournament only this many of the best are in the race. The table has everyone. */
const MAX_FIELDS = 100;

export function tournamentEntries(reports: readonly Report[], t: Translator): Entry[] {
  return reports.flatMap((report) =>
    [...report.rankings.keys()].map((index) => {
      const pupils = rankedPupils(report, index, t);
      return {
        id: tournamentIdOf(reports, report, index),
        title: tournamentTitle(report, index, t),
        facts: [titleOf(report.lesson), pupilCount(pupils.length, t)],
        notes: pupils.length ? notesOn(report, index, t) : [emptyRankingText(t)],
        makeShow: pupils.length ? () => tournamentShow(report, index, t) : undefined,
      };
    }),
  );
}

/** `index` is that of the tournament's task. A pupil without a round that counts is not named. */
function tournamentShow(report: Report, index: number, t: Translator): Show {
  const { task, standings } = report.rankings.get(index)!;
  const pupils = rankedPupils(report, index, t);
  const competitors = new Map(pupils.map(({ row }, competitor) => [row, competitor]));
  const places = standings.map(({ place, pupil, result }) => ({
    competitor: competitors.get(pupil)!,
    place,
    result: resultText(task, result, t),
  }));
  const fields = standings.slice(0, MAX_FIELDS).map(({ place, pupil, result }) => ({
    competitor: competitors.get(pupil)!,
    replay: pupil.results[index]!.proof!,
    result: resultText(task, result, t),
    won: solvesTask(task, result),
    place,
  }));
  const mode = roundNames(t)[task.mode];
  return {
    title: tournamentTitle(report, index, t),
    description: `${mode}. ${rankingRuleText(task, t)}`,
    names: pupils.map(({ name }) => name),
    acts: [
      {
        kind: 'race',
        title: mode,
        lead: isRace(task.mode) ? 'lines' : 'score',
        fields,
        standings: places,
      },
    ],
    places,
  };
}

function tournamentTitle({ lesson }: Report, index: number, t: Translator): string {
  return lesson.tasks[index]!.label || taskName(lesson, index, t);
}

/** By name. The second pupil with a name gets a number, which fits under a small field. */
function rankedPupils(
  { rows, rankings }: Report,
  index: number,
  t: Translator,
): { row: Row; name: string }[] {
  const ranked = new Set(rankings.get(index)!.standings.map(({ pupil }) => pupil));
  return withDistinctNames(
    rows.filter((row) => ranked.has(row)).map((row) => ({ row, name: pupilName(row, t) })),
  );
}

function notesOn(report: Report, index: number, t: Translator): string[] {
  const pupils = rankedPupils(report, index, t);
  const uncounted = report.rows.length - pupils.length;
  const withSameName = pupils.flatMap(({ row, name }) =>
    row.sharesName ? `${name} – ${distinctionText(row, t)}` : [],
  );
  const hasCopies = pupils.some(({ row }) => row.sameWork.length || row.copies.has(index));
  return [
    uncounted > 0 && uncountedText(uncounted, t),
    withSameName.length > 0 && sameNameText(withSameName.join(' · '), t),
    hasCopies && copiesText(t),
  ].flatMap((note) => note || []);
}
