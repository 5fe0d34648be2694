import { describe, it } from 'node:test';
import { expect } from 'chai';
import { applyAnswer, isOver, isWon, newRound, taskOf } from './round.js';
import { readTasks } from './tasks.js';

const after = (...answers) => answers.reduce(applyAnswer, newRound(readTasks(['li*2', 'h1', 'p']).tasks));
const misses = (count) => Array(count).fill('wrong');

describe('a round', () => {
  it('goes on to the next task when one is solved', () => {
    expect(taskOf(after('wrong')).abbreviation).to.equal('li*2');
    expect(taskOf(after('li*2')).abbreviation).to.equal('h1');
  });

  it('gives 10 points for a right answer, and 10 more if it is no longer than ours', () => {
    expect(after('li+li').score).to.equal(10);
    expect(after('li*2').score).to.equal(20);
    expect(after('  LI*2 ').score).to.equal(20);
    expect(after('li+li', 'wrong', 'h1').score).to.equal(30);
  });

  it('takes a life for the fourth wrong answer in a row, and keeps the task', () => {
    expect(after(...misses(3))).to.include({ lives: 3, misses: 3, showsSolution: false });
    expect(after(...misses(3), '>>')).to.include({ lives: 2, misses: 0, showsSolution: true, solved: 0 });
  });

  it('counts afresh after a right answer', () => {
    expect(after(...misses(3), 'li*2', ...misses(3))).to.include({ lives: 3, misses: 3 });
    expect(after(...misses(4), 'li*2')).to.include({ lives: 2, showsSolution: false });
  });

  it('is lost with the last life, and then takes no answer', () => {
    expect(isOver(after(...misses(11)))).to.be.false;
    const lost = after(...misses(12));
    expect([isOver(lost), isWon(lost), lost.lives]).to.deep.equal([true, false, 0]);
    expect(applyAnswer(lost, 'li*2')).to.equal(lost);
  });

  it('counts an empty or refused answer as no miss, and as no end to a row of them', () => {
    const round = after('wrong', '', '  ', 'p'.repeat(501), 'p*1001', 'lorem');
    expect(round).to.include({ lives: 3, misses: 1, score: 0 });
  });

  it('is won with the last task', () => {
    expect(isOver(after('li*2', 'h1'))).to.be.false;
    expect(isWon(after('li*2', 'h1', 'p'))).to.be.true;
  });
});
