import { columnNames, spreadWords, standingsOf, type Results } from '@tetris-elements/arena';
import type { Translator } from '@tetris-elements/i18n';

const NAME_COLUMN = 1;

/** The standings in columns, for a terminal. */
export function tableText({ discipline, names, bouts }: Results, t: Translator): string {
  const { place, bot, won, figure, score, faults } = columnNames(discipline, t);
  const lines = [
    [place, bot, won, figure, '', score, faults],
    ...standingsOf(discipline, names.length, bouts).map((row) => [
      t.number(row.place),
      names[row.entrant]!,
      `${t.number(row.won)}/${t.number(row.played)}`,
      ...spreadWords(row.figure, t),
      t.number(Math.round(row.score)),
      t.number(row.faults.length),
    ]),
  ];
  const widths = lines[0]!.map((_, column) => Math.max(...lines.map((cells) => cells[column]!.length)));
  const padded = (cell: string, column: number): string =>
    column === NAME_COLUMN ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return lines.map((cells) => cells.map(padded).join('  ')).join('\n');
}
