// The table's cells as text. The studio puts them into HTML, and the command into columns.
import type { Translator } from '@tetris-elements/i18n';
import { reachedText } from './knockout-messages.js';
import type { Results } from './results.js';
import type { Standing, Table } from './standings.js';

const MAX_DECIMALS = 6;

type Format = (mean: number) => string;

/** How the table writes figures and scores: with the fewest decimals at which means that differ also look different. */
export function tableFormats(
  { standings }: Table,
  { locale }: Translator,
  useGrouping = true,
): Record<'figure' | 'score', Format> {
  const formatFor = (means: readonly number[], minDecimals: number): Format => {
    for (let digits = minDecimals; ; digits++) {
      const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping };
      const { format } = new Intl.NumberFormat(locale, options);
      if (digits === MAX_DECIMALS || new Set(means.map(format)).size === new Set(means).size) return format;
    }
  };
  const figures = standings.flatMap(({ figure }) => figure?.mean ?? []);
  const scores = standings.map(({ score }) => score);
  return { figure: formatFor(figures, 1), score: formatFor(scores, 0) };
}

/** Gives a function that writes the cells of one bot's row. */
export function cellWriter(table: Table, t: Translator) {
  const format = tableFormats(table, t);
  return (standing: Standing) => {
    const { place, won, played, drawn, figure, score } = standing;
    return {
      place: place === null ? '–' : t.number(place),
      won: `${t.number(won)}/${t.number(played)}`,
      drawn: t.number(drawn),
      mean: figure ? `${format.figure(figure.mean)} ± ${format.figure(figure.deviation)}` : '–',
      range: figure ? `${t.number(figure.least)}–${t.number(figure.most)}` : '',
      score: format.score(score),
      reached: reachedText(standing, table, t),
    };
  };
}

/** The names of the bots with the same code as this one. Empty if there are none. */
export function equalCodeNames(
  { names, equalCode }: Pick<Results, 'names' | 'equalCode'>,
  botIndex: number,
): string {
  return (equalCode?.[botIndex] ?? []).map((other) => names[other]).join(', ');
}
