import { describe, it } from 'node:test';
import { expect } from 'chai';
import { optionsOf, ROUND_FIELD_NAMES, ROUND_FIELDS, seedOf, startRound } from './index.js';

/** For each field a text, the value that it stands for, and a value that is not allowed. */
const EXAMPLES = {
  rules: ['Modern', 'modern', 'constructor'],
  mode: ['VERSUS', 'versus', 'zen'],
  startLevel: ['20', 20, 21],
  opponent: ['10', 10, 0],
  seed: ['7b', '7b'],
  queue: ['i, o t', 'IOT', 'IOX'],
  startBoard: ['x........./t.........', ['X.........', 'T.........'], ['XXXXXXXXXX']],
  goalLines: ['3', 3, 2.5],
  goalFeat: ['T-Spin', 't-spin', 'five'],
  pieceLimit: ['9999', 9999, -1],
  bag: ['t, t s z', 'TTSZ', ''],
  linePoints: ['0 30, 60,1000000', [0, 30, 60, 1_000_000], [10, 30, 60]],
  fallTimes: ['60000 1', [60_000, 1], [800, 0]],
};

describe('the round fields', () => {
  it('are read from text, and reach the setup of a round', () => {
    const fields = Object.fromEntries(
      ROUND_FIELD_NAMES.map((name) => [name, ROUND_FIELDS[name].read(EXAMPLES[name][0])]),
    );
    for (const name of ROUND_FIELD_NAMES) expect(fields[name], name).to.eql(EXAMPLES[name][1]);
    expect(startRound(optionsOf(fields)).setup).to.deep.include({ ...fields, seed: seedOf('7b') });
  });

  it('refuse the same as text and as an option', () => {
    for (const [name, [, , bad]] of Object.entries(EXAMPLES).filter(([name]) => name !== 'seed')) {
      expect(ROUND_FIELDS[name].read(String(bad)), name).to.equal(undefined);
      expect(() => startRound({ [name]: bad })).to.throw(RangeError, `not a valid ${name}.`);
    }
  });

  it('are the only options of a round, beside those of its handling and its ranking', () => {
    for (const name of ['level', 'line-points', 'constructor'])
      expect(() => startRound({ [name]: 5 })).to.throw(RangeError, `"${name}" is not an option`);
  });

  it('leave the settings and the seed open if they are not set', () => {
    expect(optionsOf({})).not.to.have.any.keys('rules', 'mode', 'startLevel', 'opponent', 'seed');
  });
});
