import { spreadsheet, type SheetCell } from '@tetris-elements/store/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import type { Results } from './results.js';
import { tableOf, type Standing } from './standings.js';
import { isKnockout } from './contest.js';
import { reachedText, stageNames } from './knockout-messages.js';
import { columnNames, faultText, opponentName } from './messages.js';
import { equalCodeNames, tableFormats } from './table-texts.js';

/** A heading, and how a line gets its cell. */
type Column<Line> = readonly [heading: string, cellOf: (line: Line) => SheetCell | undefined];

function sheet<Line>(lines: readonly Line[], columns: readonly (Column<Line> | false)[]): Blob {
  const shown = columns.filter((column) => column !== false);
  return spreadsheet([
    shown.map(([heading]) => heading),
    ...lines.map((line) => shown.map(([, cellOf]) => cellOf(line) ?? null)),
  ]);
}

/**
 * The table, with a line for each bot. Means have the decimal sign of the language. The totals beside them are whole,
 * so they give the order in any spreadsheet.
 */
export function standingsSheet(results: Results, t: Translator): Blob {
  const names = columnNames(results.discipline, t);
  const table = tableOf(results);
  const format = tableFormats(table, t, false);
  const isMatch = results.discipline === 'versus';
  const hasStages = isKnockout(results);
  /** A knockout's figures are those of its qualifying. */
  const heading = (name: string): string => (hasStages ? `${stageNames(t).qualifying}: ${name}` : name);
  return sheet<Standing>(table.standings, [
    [names.place, ({ place }) => place],
    [names.bot, ({ botIndex }) => results.names[botIndex]],
    hasStages && [names.reached, (standing) => reachedText(standing, table, t)],
    hasStages && [heading(names.place), ({ qualifyingPlace }) => qualifyingPlace],
    [heading(names.rounds), () => table.completeRounds],
    isMatch && [heading(names.matches), ({ played }) => played],
    [heading(names.won), ({ won }) => won],
    isMatch && [heading(names.drawn), ({ drawn }) => drawn],
    [heading(`${names.figure} ø`), ({ figure }) => figure && format.figure(figure.mean)],
    [heading(`${names.figure} σ`), ({ figure }) => figure && format.figure(figure.deviation)],
    [heading(`${names.figure} min`), ({ figure }) => figure?.least],
    [heading(`${names.figure} max`), ({ figure }) => figure?.most],
    [heading(`${names.figure} Σ`), ({ figure }) => figure?.total],
    [heading(`${names.score} ø`), ({ score }) => format.score(score)],
    [heading(`${names.score} Σ`), ({ totalScore }) => totalScore],
    [names.faults, ({ faults }) => faults.length],
    [names.equalCode, ({ botIndex }) => equalCodeNames(results, botIndex) || null],
  ]);
}

/** A line for each bot in each of its rounds, also in a round that the table does not count. */
export function roundsSheet(results: Results, t: Translator): Blob {
  const { msg } = t;
  const names = columnNames(results.discipline, t);
  const { completeRounds } = tableOf(results);
  const isMatch = results.discipline === 'versus';
  const lines = results.records.flatMap((record) =>
    record.performances.map((own) => ({
      ...record,
      ...own,
      opponent: opponentName(record, own, results.names, t),
    })),
  );
  return sheet(lines, [
    [names.bot, ({ entrant }) => results.names[entrant]],
    isKnockout(results) && [names.stage, ({ stage }) => stage && stageNames(t)[stage]],
    [names.round, ({ round }) => round],
    [names.won, ({ won }) => Number(won)],
    isMatch && [names.drawn, ({ drawn }) => Number(drawn)],
    [names.pieces, ({ pieces }) => pieces],
    [
      msg('Lines', { id: 'figure.lines', desc: 'Caption of the number of cleared rows' }),
      ({ lines }) => lines,
    ],
    [names.score, ({ score }) => score],
    isMatch && [names.sent, ({ sent }) => sent],
    isMatch && [
      msg('Opponent', { id: 'opponent.name', desc: 'The other side of a match' }),
      ({ opponent }) => opponent,
    ],
    [names.faults, ({ fault }) => fault && faultText(fault, t)],
    [names.output, ({ output }) => output || null],
    [
      msg('In the table', {
        id: 'arena.in-table',
        desc: 'Column: 1 if all bots have played this round, else 0',
      }),
      ({ round }) => Number(round <= completeRounds),
    ],
  ]);
}
