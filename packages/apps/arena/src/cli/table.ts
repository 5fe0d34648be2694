import {
  columnNames,
  coverageWords,
  equalCodeNames,
  faultWords,
  placeWords,
  rankingWords,
  spreadWords,
  tableFormats,
  tableOf,
  type Results,
} from '../index.js';
import { oneLine } from '@tetris-elements/store/files';
import type { Translator } from '@tetris-elements/i18n';

const NAME_COLUMN = 1;

/** The standings for a terminal: what they cover, the columns, and the remarks on each bot. */
export function tableText(results: Results, t: Translator): string {
  const { discipline, names } = results;
  const { place, bot, won, drawn, figure, score, faults, equalCode } = columnNames(discipline, t);
  const table = tableOf(results);
  const format = tableFormats(table, t);
  const inMatches = (cell: string): string[] => (discipline === 'versus' ? [cell] : []);
  const columns = inColumns([
    [place, bot, won, ...inMatches(drawn), figure, '', score, faults],
    ...table.standings.map((row) => [
      placeWords(row.place, t),
      names[row.entrant]!,
      `${t.number(row.won)}/${t.number(row.played)}`,
      ...inMatches(t.number(row.drawn)),
      ...spreadWords(row.figure, t, format.figure),
      format.score(row.score),
      t.number(row.faults.length),
    ]),
  ]);
  const remarks = table.standings.flatMap(({ entrant, faults: [fault] }) => {
    const equals = equalCodeNames(results, entrant);
    const own = [equals && `${equalCode} ${equals}`, fault && faultWords(fault, t)];
    return own.flatMap((remark) => (remark ? oneLine(`${names[entrant]} – ${remark}`) : []));
  });
  const heading = `${coverageWords(results, table, t)}\n${rankingWords(discipline, t)}`;
  return [heading, table.completeRounds && columns, remarks.join('\n')].filter(Boolean).join('\n\n');
}

function inColumns(lines: readonly (readonly string[])[]): string {
  const widths = lines[0]!.map((_, column) => Math.max(...lines.map((cells) => cells[column]!.length)));
  const padded = (cell: string, column: number): string =>
    column === NAME_COLUMN ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return lines.map((cells) => cells.map(padded).join('  ')).join('\n');
}
