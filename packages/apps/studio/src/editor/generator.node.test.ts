import { describe, it } from 'node:test';
import { expect } from 'chai';
import { place, RULE_SETS, RULES_NAMES, seedOf, startRound } from '@tetris-elements/engine';
import { readTask, setupOfTask } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';
import { DIFFICULTIES, generate } from './generator.js';

function seeded(seed) {
  let state = seed;
  return () => (state = seedOf(`${state}, and on`)) / 2 ** 32;
}

describe('a generated puzzle', () => {
  for (const rules of RULES_NAMES)
    for (const [difficulty, { pieces, rows }] of Object.entries(DIFFICULTIES))
      it(`is won with all of its ${pieces} pieces when it is ${difficulty} under ${rules}`, async () => {
        const tasks = await Promise.all(
          [1, 2, 3, 4].map((seed) => generate(difficulty, rules, seeded(seed))),
        );
        expect(new Set(tasks.map((task) => JSON.stringify(task))).size).to.equal(tasks.length);
        for (const task of tasks) {
          expect(readTask(task)).to.eql({ ok: true, value: task });
          expect(task.queue).to.match(new RegExp(`^[${RULE_SETS[rules].bag}]+$`));
          const { steps } = await solve(setupOfTask(task));
          const end = steps.reduce((round, step) => place(round, step).round, startRound(setupOfTask(task)));
          expect([end.outcome.won, end.lockedPieces, end.lines]).to.eql([true, pieces, rows]);
        }
      });
});
