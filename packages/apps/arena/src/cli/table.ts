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
  type Table,
} from '../index.js';

const COLUMNS = ['place', 'bot', 'reached', 'won', 'drawn', 'mean', 'range', 'score', 'faults'] as const;
const TEXT_COLUMNS = ['bot', 'reached'];

/** The standings for a terminal: what they cover, the columns, and the remarks on each bot. */
export function tableText(results: Results, t: Translator): string {
  const { discipline, format, names } = results;
  const { equalCode } = columnNames(discipline, t);
  const table = tableOf(results);
  const remarks = table.standings.flatMap(({ botIndex, faults: [fault] }) => {
    const equals = equalCodeNames(results, botIndex);
    const own = [equals && `${equalCode} ${equals}`, fault && faultText(fault, t)];
    return own.flatMap((remark) => (remark ? oneLine(`${names[botIndex]} – ${remark}`) : []));
  });
  const heading = `${coverageText(results, table, t)}\n${rankingText(discipline, t, format)}`;
  const columns = table.completeRounds && tableLines(results, table, t).join('\n');
  return [heading, columns, remarks.join('\n')].filter(Boolean).join('\n\n');
}

/** The headings, and a line for each bot. */
export function tableLines(results: Results, table: Table, t: Translator): string[] {
  const headings = columnNames(results.discipline, t);
  const cellsOf = cellWriter(table, t);
  const rows = table.standings.map((row) => ({
    ...cellsOf(row),
    bot: results.names[row.botIndex]!,
    faults: t.number(row.faults.length),
  }));
  const lines = [{ ...headings, mean: headings.figure, range: '' }, ...rows];
  const columns = COLUMNS.filter((name) => {
    if (name === 'drawn') return results.discipline === 'versus';
    return name !== 'reached' || rows.some(({ reached }) => reached);
  });
  const padded = columns.map((name) => {
    const width = Math.max(...lines.map((line) => line[name].length));
    return lines.map((line) =>
      TEXT_COLUMNS.includes(name) ? line[name].padEnd(width) : line[name].padStart(width),
    );
  });
  return lines.map((_, index) => padded.map((cells) => cells[index]).join('  '));
}
