import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startRound } from '@tetris-elements/engine';
import { readTask, setupOfTask } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';
import { sheetOf } from './paper-task.js';

const GAP = { startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };

const sheetWith = (...tasks) =>
  sheetOf({ name: '', label: '', tasks: tasks.map((task) => readTask(task).value) });

describe('a task on paper', () => {
  it('has the board and the pieces of the game, enough to solve it', async () => {
    const { tasks, leftOut } = await sheetWith(
      { rules: 'modern', seed: 'a', goalLines: 1, pieceLimit: 4 },
      { bag: 'J', goalLines: 1, pieceLimit: 4 },
      { seed: 'b', queue: 'O', goalLines: 1 },
      { rules: 'modern', mode: 'dig', seed: 'c', goalLines: 1, pieceLimit: 3 },
    );
    expect(leftOut).to.eql({});
    for (const { task, rows, pieces } of tasks) {
      const { piece, upcoming, stack } = startRound(setupOfTask(task));
      const dealt = piece.type + upcoming;
      expect([pieces.join('').slice(0, dealt.length), rows]).to.eql([dealt.slice(0, pieces.length), stack]);
      const pieceLimit = Math.min(task.pieceLimit ?? Infinity, pieces.length);
      const printed = {
        rules: task.rules,
        mode: 'relaxed',
        startBoard: rows,
        queue: pieces.join(''),
        pieceLimit,
      };
      expect((await solve({ ...printed, goalLines: task.goalLines })).status).to.equal('solved');
    }
  });

  it('shows every piece that can be played, and no other', async () => {
    const queue = 'IOTL'.repeat(10);
    const { tasks } = await sheetWith(
      { ...GAP, queue, pieceLimit: 40 },
      { ...GAP, queue },
      { ...GAP, queue, rules: 'modern' },
      { ...GAP, pieceLimit: 5 },
    );
    expect(tasks.map(({ pieces }) => pieces.join(''))).to.eql([queue, 'I', 'IO', 'I']);
  });

  it('is left out where paper is not enough, and the others keep their numbers', async () => {
    const { tasks, leftOut } = await sheetWith(
      { mode: 'sprint', seed: 'a' },
      { ...GAP, queue: 'O', pieceLimit: 2 },
      GAP,
      { ...GAP, queue: 'O' },
      { mode: 'dig', queue: 'IIII', pieceLimit: 4, goalLines: 1 },
      { seed: 'a', goalLines: 21 },
    );
    expect(tasks.map(({ number }) => number)).to.eql([3]);
    expect(leftOut).to.eql({ tournament: [1], chance: [2, 5], impossible: [4], 'too-long': [6] });
  });
});
