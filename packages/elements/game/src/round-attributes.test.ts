import fc from 'fast-check';
import { catchWarnings, expect, mount, record, stopClock, topOut } from '../../../../test/harness/index.js';
import { forAll } from '../../../core/engine/test/random-play.js';
import './index.js';

const cells = fc.string({ unit: fc.constantFrom(...'.....XXxIOtszJL'), minLength: 10, maxLength: 10 });
const rows = fc.oneof({ arbitrary: cells, weight: 60 }, fc.constantFrom('..........', 'XXXXXXXXXX'));
const gaps = fc.constantFrom('/', ' ', ',', '\n\t', ' / ', '\u00a0');
const boards = fc.array(fc.tuple(rows, gaps), { maxLength: 22, size: 'max' });
// Some of these become a piece letter in upper case, or two.
const scraps = fc.oneof(fc.constantFrom('', ...'./ X0\0ıſßﬆ'), fc.string({ unit: 'binary', maxLength: 3 }));
const edits = fc.array(fc.tuple(fc.nat(240), fc.nat(2), scraps), { maxLength: 2 });

/** The manual's rule, written a second way. Null if the text breaks it. */
function rowsMeant(text) {
  const found = text.toUpperCase().match(/[^\s/,]+/g) ?? [];
  const isRow = (row) => /^[.XIOTSZJL]{10}$/.test(row) && row.includes('.');
  const isValid = found.length > 0 && found.length <= 20 && found.every(isRow);
  return isValid ? found : null;
}

describe('start-board', () => {
  it('fuzzed, shows the rows that were written and plays to an end, or is refused by name', async () => {
    stopClock();
    const warnings = catchWarnings();
    const game = await mount('<tetris-game seed="fuzz"></tetris-game>');
    const errors = record(game, 'tetris-error');
    const seen = new Set();
    forAll(500, [boards, edits, fc.constantFrom('bib', 'modern')], (board, changes, rules) => {
      const text = changes.reduce(
        (all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut),
        board.flat().join(''),
      );
      game.send({ type: 'abort' });
      Object.assign(game, { rules, startBoard: null });
      errors.length = 0;
      warnings.resetHistory();

      game.setAttribute('start-board', text);
      const meant = rowsMeant(text);
      seen.add(meant ? 'shown' : 'refused');
      expect(game.state.board).to.eql([...Array(20).fill('..........'), ...(meant ?? [])].slice(-20));
      const named = errors.map(({ message }) => message.split('=')[0]);
      expect(named).to.eql(meant || !text.trim() ? [] : ['start-board']);
      game.send({ type: 'start' });
      topOut(game);
      expect(game.state.status).to.equal('over');
    });
    expect(seen).to.have.keys('shown', 'refused');
  });
});
