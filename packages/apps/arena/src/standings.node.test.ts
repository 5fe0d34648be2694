import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Translator } from '@tetris-elements/i18n';
import { columnsOf, NOTHING } from '../test/contests.js';
import { roundsSheet, coverageText, equalCodeOf, standingsSheet, tableFormats, tableOf } from './index.js';

const t = new Translator('en');

/** Each bot's pieces in each round. A negative number is a round that it has lost. */
function race(...bots) {
  const records = bots[0].flatMap((_, index) =>
    bots.flatMap(({ [index]: pieces }, entrant) => {
      const performance = { ...NOTHING, entrant, won: pieces > 0, pieces: Math.abs(pieces) };
      return pieces ? { round: index + 1, performances: [performance], replay: null } : [];
    }),
  );
  return {
    discipline: 'sprint',
    rounds: Math.max(5, bots[0].length),
    names: [...'edcba'].slice(0, bots.length),
    records,
  };
}

const placesOf = (results) =>
  tableOf(results).standings.map(({ place, botIndex }) => `${place} ${results.names[botIndex]}`);

describe('the table of a race', () => {
  it('goes by rounds finished, then by fewest pieces, and lists equals by name in one place', () => {
    const results = race([100, -5], [110, 120], [104, 106], [120, 110], [-5, -5]);
    expect(placesOf(results)).to.eql(['1 c', '2 b', '2 d', '4 e', '5 a']);
  });

  it('has the spread of the finished rounds', () => {
    const [{ figure }, { figure: none }] = tableOf(race([100, 104, 108, -5], [-5, -5, -5, -5])).standings;
    expect(figure).to.eql({ total: 312, mean: 104, deviation: 4, least: 100, most: 108 });
    expect(none).to.be.null;
  });

  it('counts only the rounds that all have played, and says how many', async () => {
    const results = race([110, 110], [100]);
    expect(placesOf(results)).to.eql(['1 d', '2 e']);
    expect(coverageText(results, tableOf(results), t)).to.match(/^Sprint: .* 1 of 5\.$/);
    expect((await columnsOf(roundsSheet(results, t)))['In the table']).to.eql(['1', '1', '0']);
    expect(placesOf(race([110], []))).to.eql(['null d', 'null e']);
  });

  it('shows as many decimals as it takes to explain the order', async () => {
    const close = race([102, 103, 103, 103, 102], [103, 103, 103, 103, 102]);
    expect(await columnsOf(standingsSheet(close, t))).to.deep.include({
      'Pieces ø': ['102.6', '102.8'],
      'Pieces Σ': ['513', '514'],
    });
    expect((await columnsOf(standingsSheet(close, new Translator('de'))))['Figuren ø']).to.eql([
      '102,6',
      '102,8',
    ]);
    const closer = tableOf(race([...Array(49).fill(100), 101], Array(50).fill(100)));
    expect(closer.standings.map(({ figure }) => tableFormats(closer, t).figure(figure.mean))).to.eql([
      '100.00',
      '100.02',
    ]);
  });

  it('marks equal code, whatever its indentation and line ends', async () => {
    const equalCode = equalCodeOf([
      'a {\n  b;\n}\n',
      'a {\r\n\tb;\r\n\r\n}',
      'a { c; }',
      undefined,
      undefined,
    ]);
    expect(equalCode).to.eql([[1], [0], [], [], []]);
    const results = { ...race([100], [101], [102]), equalCode };
    expect((await columnsOf(standingsSheet(results, t)))['Same code as']).to.eql(['d', 'e', '']);
  });
});

describe('the table of matches', () => {
  it('has a column for draws, and ranks a draw above a defeat', async () => {
    const match = (one, other, outcome) => ({
      round: 1,
      replay: null,
      performances: [
        { ...NOTHING, entrant: one, [outcome]: true },
        { ...NOTHING, entrant: other, drawn: outcome === 'drawn', sent: other === 2 ? 9 : 0 },
      ],
    });
    const failed = {
      round: 1,
      replay: null,
      performances: [1, 2].map((entrant) => ({ ...NOTHING, entrant })),
    };
    const records = [
      match(0, 1, 'drawn'),
      match(1, 0, 'drawn'),
      match(0, 2, 'won'),
      match(0, 2, 'won'),
      failed,
      failed,
    ];
    const results = { discipline: 'versus', rounds: 1, names: ['wins', 'draws', 'loses'], records };
    expect(await columnsOf(standingsSheet(results, t))).to.deep.include({
      Place: ['1', '2', '3'],
      Bot: ['wins', 'draws', 'loses'],
      Matches: ['4', '4', '4'],
      Won: ['2', '0', '0'],
      Drawn: ['2', '2', '0'],
    });
  });
});
