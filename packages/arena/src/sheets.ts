import { spreadsheet } from '@tetris-elements/files/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import type { Bout, Performance } from './bouts.js';
import type { Discipline } from './contest.js';
import { standingsOf, type Spread } from './standings.js';
import { columnNames, faultWords } from './words.js';

/** What a contest has come to. */
export interface Results {
  readonly discipline: Discipline;
  readonly names: readonly string[];
  readonly bouts: readonly Bout[];
}

/** The table, with a line for each bot. */
export function standingsSheet({ discipline, names, bouts }: Results, t: Translator): Blob {
  const { place, bot, rounds, won, figure, score, faults } = columnNames(discipline, t);
  const spread = ['ø', 'σ', 'min', 'max'].map((sign) => `${figure} ${sign}`);
  return spreadsheet([
    [place, bot, rounds, won, ...spread, `${score} ø`, faults],
    ...standingsOf(discipline, names.length, bouts).map((row) => [
      row.place,
      names[row.entrant]!,
      row.played,
      row.won,
      ...spreadCells(row.figure),
      Math.round(row.score),
      row.faults.length,
    ]),
  ]);
}

function spreadCells(spread: Spread | null): (number | null)[] {
  if (!spread) return [null, null, null, null];
  return [spread.mean, spread.deviation, spread.least, spread.most].map(Math.round);
}

/** A line for each bot in each of its rounds. */
export function boutsSheet({ discipline, names, bouts }: Results, t: Translator): Blob {
  const { bot, round, won, pieces, score, sent, faults } = columnNames(discipline, t);
  const lines = t.msg('Lines', { id: 'figure.lines', desc: 'Caption of the number of cleared rows' });
  const opponent = t.msg('Opponent', { id: 'opponent.name', desc: 'The other side of a match' });
  const isMatch = discipline === 'versus';
  const lineOf = (bout: Bout, own: Performance) => {
    const other = bout.performances.find((performance) => performance !== own);
    return [
      names[own.entrant]!,
      bout.round,
      Number(own.won),
      own.pieces,
      own.lines,
      own.score,
      ...(other ? [own.sent, names[other.entrant]!] : []),
      own.fault && faultWords(own.fault, t),
    ];
  };
  return spreadsheet([
    [bot, round, won, pieces, lines, score, ...(isMatch ? [sent, opponent] : []), faults],
    ...bouts.flatMap((bout) => bout.performances.map((own) => lineOf(bout, own))),
  ]);
}
