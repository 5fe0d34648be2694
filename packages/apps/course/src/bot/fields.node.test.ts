import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seedOf } from '@tetris-elements/engine';
import { readBotFields } from './fields.js';

const refusedField = (texts) => readBotFields(texts).field;
const seedsOf = (texts) => readBotFields(texts).value.rounds.map(({ seed }) => seed);

describe('the fields of a bot task', () => {
  it('give one round with the seed itself, or several with seeds that follow from it', () => {
    assert.deepEqual(seedsOf({}), [seedOf('lab')]);
    assert.deepEqual(seedsOf({ seed: 'a', rounds: '2' }), [seedOf('a-1'), seedOf('a-2')]);
  });

  it('are refused by name if they make no sense, or if no bot can win', () => {
    const cases = [
      [{ rounds: '21' }, 'rounds'],
      [{ goalLines: 'ten' }, 'goalLines'],
      [{ opponent: '3' }, 'opponent'],
      [{ goalLines: '10', pieceLimit: '24' }, 'pieceLimit'],
      [{ mode: 'sprint', pieceLimit: '99' }, 'pieceLimit'],
      [{ goalFeat: 'four', pieceLimit: '9' }, 'pieceLimit'],
      [{ goalLines: '401' }, 'goalLines'],
      [{ goalFeat: 't-spin', rules: 'bib' }, 'goalFeat'],
      [{ goalFeat: 't-spin', bag: 'IO' }, 'goalFeat'],
      [{ mode: 'dig', startBoard: Array(20).fill('.XXXXXXXXX').join('/') }, 'startBoard'],
    ];
    for (const [texts, field] of cases) assert.equal(refusedField(texts), field, JSON.stringify(texts));
  });

  it('are accepted where the pieces are just enough', () => {
    for (const texts of [
      { goalLines: '10', pieceLimit: '25' },
      { goalLines: '1', pieceLimit: '1', startBoard: 'XXX....XXX' },
      { mode: 'versus', opponent: '3', rounds: '20' },
    ])
      assert.equal(refusedField(texts), undefined);
  });
});
