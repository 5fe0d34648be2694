import Papa from 'papaparse';
import { oneLine } from './names.js';

/** Numbers are whole, since German and English Excel disagree about the decimal sign. */
export type SheetCell = string | number | null;

/** What a spreadsheet would take for a formula. It gets an apostrophe in front. */
const FORMULA = /^[=+\-@＝＋－＠]/;

/**
 * A CSV file. Excel splits UTF-8 at commas or at semicolons, by the computer's region, and a `sep=` line makes it
 * misread umlauts. UTF-16 with tabs is the one form that it opens alike everywhere.
 */
export function spreadsheet(lines: readonly (readonly SheetCell[])[]): Blob {
  const text = Papa.unparse(
    lines.map((cells) => cells.map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell))),
    { delimiter: '\t', quotes: (cell) => typeof cell === 'string', escapeFormulae: FORMULA },
  );
  return new Blob([utf16(`\ufeff${text}\r\n`)], { type: 'text/csv;charset=utf-16le' });
}

/** A CSV file for another program to read: UTF-8 with commas, and each cell as it is. */
export function plainCsv(lines: readonly (readonly string[])[]): Blob {
  return new Blob([Papa.unparse(lines), '\r\n'], { type: 'text/csv;charset=utf-8' });
}

/** The cells of a text with commas, semicolons or tabs, without its empty lines. */
export function parseCsv(text: string): string[][] {
  return Papa.parse(text, { skipEmptyLines: 'greedy' }).data;
}

/** The platform encodes UTF-8 only. */
function utf16(text: string): Uint16Array<ArrayBuffer> {
  return new Uint16Array(text.length).map((_, index) => text.charCodeAt(index));
}
