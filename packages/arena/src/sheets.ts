import { spreadsheet } from '@tetris-elements/files/spreadsheet';
import type { Translator } from '@tetris-elements/i18n';
import type { Bout } from './bouts.js';
import type { Discipline } from './contest.js';
import { standingsOf } from './standings.js';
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
  return spreadsheet([
    [
      place,
      bot,
      rounds,
      won,
      ...['ø', 'σ', 'min', 'max'].map((sign) => `${figure} ${sign}`),
      `${score} ø`,
      faults,
    ],
    ...standingsOf(discipline, names.length, bouts).map((row) => [
      row.place,
      names[row.entrant]!,
      row.played,
      row.won,
      ...(['mean', 'deviation', 'least', 'most'] as const).map(
        (name) => row.figure && Math.round(row.figure[name]),
      ),
      Math.round(row.score),
      row.faults.length,
    ]),
  ]);
}

/** A line for each bot in each of its rounds. */
export function boutsSheet({ discipline, names, bouts }: Results, t: Translator): Blob {
  const { bot, round, won, pieces, score, sent, faults } = columnNames(discipline, t);
  const lines = t.msg('Lines', { id: 'figure.lines', desc: 'Caption of the number of cleared rows' });
  const opponent = t.msg('Opponent', { id: 'opponent.name', desc: 'The other side of a match' });
  const inMatch = <Cell>(...cells: Cell[]): Cell[] => (discipline === 'versus' ? cells : []);
  return spreadsheet([
    [bot, round, won, pieces, lines, score, ...inMatch(sent, opponent), faults],
    ...bouts.flatMap((bout) =>
      bout.performances.map((own, seat) => [
        names[own.entrant]!,
        bout.round,
        Number(own.won),
        own.pieces,
        own.lines,
        own.score,
        ...inMatch<string | number>(own.sent, names[bout.performances.at(1 - seat)?.entrant ?? own.entrant]!),
        own.fault && faultWords(own.fault, t),
      ]),
    ),
  ]);
}
