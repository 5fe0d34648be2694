import { oneLine } from '@tetris-elements/store/files';
import type { Translator } from '@tetris-elements/i18n';
import {
  cellWriter,
  columnNames,
  coverageText,
  equalCodeNames,
  faultText,
  rankingText,
  tableOf,
  type Results,
} from '../index.js';

const NAME_COLUMN = 1;

/** The standings for a terminal: what they cover, the columns, and the remarks on each bot. */
export function tableText(results: Results, t: Translator): string {
  const { discipline, names } = results;
  const { place, bot, won, drawn, figure, score, faults, equalCode } = columnNames(discipline, t);
  const table = tableOf(results);
  const cellsOf = cellWriter(table, t);
  const inMatches = (cell: string): string[] => (discipline === 'versus' ? [cell] : []);
  const columns = inColumns([
    [place, bot, won, ...inMatches(drawn), figure, '', score, faults],
    ...table.standings.map((row) => {
      const { place, won, drawn, mean, range, score } = cellsOf(row);
      const faults = t.number(row.faults.length);
      return [place, names[row.botIndex]!, won, ...inMatches(drawn), mean, range, score, faults];
    }),
  ]);
  const remarks = table.standings.flatMap(({ botIndex, faults: [fault] }) => {
    const equals = equalCodeNames(results, botIndex);
    const own = [equals && `${equalCode} ${equals}`, fault && faultText(fault, t)];
    return own.flatMap((remark) => (remark ? oneLine(`${names[botIndex]} – ${remark}`) : []));
  });
  const heading = `${coverageText(results, table, t)}\n${rankingText(discipline, t)}`;
  return [heading, table.completeRounds && columns, remarks.join('\n')].filter(Boolean).join('\n\n');
}

function inColumns(lines: readonly (readonly string[])[]): string {
  const widths = lines[0]!.map((_, column) => Math.max(...lines.map((cells) => cells[column]!.length)));
  const padded = (cell: string, column: number): string =>
    column === NAME_COLUMN ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return lines.map((cells) => cells.map(padded).join('  ')).join('\n');
}
