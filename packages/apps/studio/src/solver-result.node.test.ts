import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readTask } from '@tetris-elements/formats';
import { askSolver } from './solver-result.js';

const statusOf = async (task) => (await askSolver(readTask(task).value)).status;

describe('the answer to a puzzle without a seed', () => {
  it('is not “solved” if a random piece can top out before the held one is played', async () => {
    const rows = ['XXX...XXXX', 'XXXX...XXX'];
    const task = { rules: 'modern', queue: 'SL', goalLines: 2, startBoard: rows };
    const high = { ...task, startBoard: [...rows, ...Array(18).fill('XXXXXXXXX.')] };
    expect(await statusOf(high)).to.equal('chance');
    expect(await statusOf({ ...high, pieceLimit: 2 })).to.equal('solved');
    expect(await statusOf(task)).to.equal('solved');
  });

  it('does not depend on chance if the bag has one type of piece, or lacks the one that a feat needs', async () => {
    expect(await statusOf({ bag: 'OO', goalLines: 2, pieceLimit: 5 })).to.equal('solved');
    expect(await statusOf({ bag: 'OI', goalLines: 2, pieceLimit: 5 })).to.equal('chance');
    expect(await statusOf({ bag: 'OT', goalFeat: 'four' })).to.equal('impossible');
    expect(await statusOf({ bag: 'OT', goalFeat: 'four', queue: 'I' })).to.equal('chance');
  });
});
