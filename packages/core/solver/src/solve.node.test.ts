import { describe, it } from 'node:test';
import { expect } from 'chai';
import { place, placements, startRound } from '@tetris-elements/engine';
import { rows } from '../../engine/test/player.js';
import { BUDGET, solve, solveRound } from './index.js';

const puzzle = (board, queue, options) => ({
  rules: 'modern',
  mode: 'relaxed',
  startBoard: rows(board),
  queue,
  pieceLimit: queue.length,
  ...options,
});

const wins = (options, steps) =>
  steps.reduce((round, step) => place(round, step).round, startRound(options)).outcome?.won === true;

/** The status, or for a solution that wins when it is played, its length. */
async function verdict(options, settings) {
  const { status, steps } = await solve(options, settings);
  if (status !== 'solved') return status;
  expect(wins(options, steps), 'the solution wins').to.be.true;
  return steps.length;
}

const EMPTY_FOUR_ROWS = puzzle('', 'LSTOZIJOTS', { rules: 'bib', goalFeat: 'perfect-clear' });

describe('the solver', () => {
  it('finds a solution with the fewest pieces', async () => {
    const options = puzzle('XX......XX', 'OOOI', { goalLines: 1 });
    expect(await verdict(options)).to.equal(3);
    expect(await verdict({ ...options, queue: 'OIOO' })).to.equal(2);
    expect(await solve(options)).to.include({ fewest: true });
  });

  it('takes the pieces of a variant’s bag, and knows that a feat needs one that it lacks', async () => {
    const options = { mode: 'relaxed', startBoard: Array(4).fill('XXXXXXXXX.'), goalFeat: 'four' };
    expect(await verdict({ ...options, bag: 'I' })).to.equal(1);
    expect(await verdict({ ...options, bag: 'TSZ' })).to.equal('impossible');
  });

  it('follows the puzzle’s rules', async () => {
    const needsHold = puzzle('XXX....XXX', 'OI', { goalLines: 1, pieceLimit: 1 });
    expect(await verdict(needsHold)).to.equal(1);
    expect(await verdict({ ...needsHold, rules: 'bib' })).to.equal('impossible');
  });

  it('plays the held piece once the queue is used up', async () => {
    const { steps } = await solve(puzzle('XXXXXXXX.. XXXXXXXX.. XXXXXXXXX.', 'IO', { goalLines: 3 }));
    expect(steps.map(({ hold }) => hold)).to.eql([true, false]);
  });

  it('reaches each feat', async () => {
    expect(
      await verdict(puzzle('XXXXXXX... XXXXXXX... XXXXXXX... XXXXXXX...', 'OOI', { goalFeat: 'four' })),
    ).to.equal(3);
    expect(await verdict(puzzle('XXX...XXXX XXXX.XXXXX', 'T', { goalFeat: 't-spin' }))).to.equal(
      'impossible',
    );
    expect(await verdict(puzzle('XX........ XXX...XXXX XXXX.XXXXX', 'JT', { goalFeat: 't-spin' }))).to.equal(
      2,
    );
    expect(await verdict(puzzle('', 'IIOOO', { goalFeat: 'perfect-clear' }))).to.equal(5);
  });

  it('answers impossible without a search if the pieces or cells do not suffice', async () => {
    for (const options of [
      puzzle('XXXXXXXXX.', 'IOTSZJL', { goalFeat: 'perfect-clear' }),
      puzzle('', 'OTSZJLOTSZJL', { goalFeat: 'four' }),
      puzzle('', 'IIII', { goalLines: 2 }),
      puzzle('', 'IIII'),
    ]) {
      expect(await verdict(options, { budget: 0 })).to.equal('impossible');
    }
  });

  it('fills rows with a piece whose cells are apart until a row between them clears', async () => {
    const options = puzzle('......XXXX XX....XXXX ..XXXXXXXX', 'IOI', { rules: 'bib', goalLines: 3 });
    expect(await verdict(options)).to.equal(3);
  });

  it('decides perfect clears of ten pieces with a small part of its budget', async () => {
    const verdictOn = (rules, queue) =>
      verdict(puzzle('', queue, { rules, goalFeat: 'perfect-clear', pieceLimit: 10 }), {
        budget: BUDGET / 5,
      });
    expect(await verdictOn('bib', 'STZLIJOLSO')).to.equal('impossible');
    expect(await verdictOn('bib', 'LSTJOIZSOT')).to.equal(10);
    expect(await verdictOn('modern', 'STZLIJOLSOT')).to.equal(10);
  });

  it('goes on from where a round stands', async () => {
    const round = startRound(puzzle('XXXXXX.... XXXXXX....', 'OO', { goalLines: 2 }));
    const statusAfter = async (column) => {
      const placement = placements(round).find(({ cells }) => cells[0][0] === column);
      return (await solveRound(place(round, placement).round)).status;
    };
    expect([await statusAfter(6), await statusAfter(7)]).to.eql(['solved', 'impossible']);
  });

  it('goes on with a piece that is already below the blocks', async () => {
    const round = startRound(puzzle('XXXXXX.X.X .......... XXXX..XXXX', 'O', { goalLines: 1 }));
    const { piece } = round;
    expect((await solveRound(round)).status).to.equal('impossible');
    expect((await solveRound({ ...round, piece: { ...piece, y: 18 } })).status).to.equal('solved');
  });

  it('counts on the rows that wait to rise in a match', async () => {
    const round = startRound(puzzle('', 'OI', { mode: 'versus', goalLines: 4 }));
    expect((await solveRound(round)).status).to.equal('impossible');
    expect((await solveRound({ ...round, waiting: '0000' })).steps).to.have.length(2);
  });

  it('says unknown when its budget is spent, and of a round that is won by time', async () => {
    expect(await verdict(EMPTY_FOUR_ROWS, { budget: 50 })).to.equal('unknown');
    expect(await verdict(puzzle('', 'II', { mode: 'ultra' }))).to.equal('unknown');
  });

  it('lets other work run, which can cancel it', async () => {
    const controller = new AbortController();
    const answer = solve(EMPTY_FOUR_ROWS, { signal: controller.signal }).catch((reason) => reason);
    setImmediate(() => controller.abort('enough'));
    expect(await answer).to.equal('enough');
  });

  it('refuses a bad option by its name', async () => {
    expect(await solve({ queue: 'Q' }).catch(String)).to.include('not a valid queue');
    expect(await solve({}, { budget: NaN }).catch(String)).to.include('not a valid budget');
  });
});
