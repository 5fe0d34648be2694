import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { COPY_LIMIT, NO_RECORD, TASK_LIMIT } from '@tetris-elements/formats';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { readSuspendData, writeSuspendData } from './suspend-data.js';

const KEYS = ['k3x9a0b1', 'k3x9a0b1-2', '7'];
const fixture = (name) => readFileSync(new URL(`../../test/${name}`, import.meta.url), 'utf8');
const record = (more) => ({ ...NO_RECORD, solved: true, attempts: 1, ...more });

describe('progress as a learning platform stores it', () => {
  it('reads version 1, where any hint and the solution count as help', () => {
    assert.deepEqual(readSuspendData(fixture('suspend-data-v1.txt')), {
      attempt: null,
      current: KEYS[1],
      records: new Map([
        [KEYS[0], record()],
        [KEYS[1], record({ solved: false, attempts: 12, hints: 3, sawSolution: true, helped: true })],
        [KEYS[2], record({ attempts: 1295, hints: 1295, sawSolution: true, helped: true })],
      ]),
    });
  });

  it('reads version 2, and writes it the same', () => {
    const text = fixture('suspend-data-v2.txt');
    const data = readSuspendData(text);
    assert.deepEqual(data, {
      attempt: 'q7m2c9x4k1b8',
      current: KEYS[1],
      records: new Map([
        [KEYS[0], record({ hints: 2, wording: 'a1b2' })],
        [KEYS[1], record({ solved: false, attempts: 12, hints: 3, sawSolution: true, wording: 'z9' })],
        [KEYS[2], record({ attempts: 1295, hints: 1295, sawSolution: true, helped: true })],
      ]),
    });
    assert.equal(writeSuspendData(data, KEYS), text.trim());
  });

  it('reads version 3 with its short answers, and writes it the same', () => {
    const text = fixture('suspend-data-v3.txt');
    const data = readSuspendData(text);
    assert.deepEqual(
      [...data.records.values()].map(({ solved, answer, draft }) => [solved, answer, draft?.text]),
      [
        [true, 'ul>li*3', 'ul>li*3'],
        [false, 'a[href="x:y"]{Grüße, 100%}', 'a[href="x:y"]{Grüße, 100%}'],
        [true, undefined, undefined],
      ],
    );
    assert.equal(writeSuspendData(data, KEYS), text.trim());
  });

  it('has every result, and each answer whole or not at all', () => {
    const texts = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 30 }),
      fc.string({ unit: fc.constantFrom(...'a =,:%\n', '\ud83d'), maxLength: 300, size: 'max' }),
    );
    const seen = new Set();
    forAll(60, [fc.array(texts, { maxLength: TASK_LIMIT, size: 'max' })], (answers) => {
      const keys = answers.map((_, index) => `key${index}`);
      const records = new Map(keys.map((key, index) => [key, record({ answer: answers[index] })]));
      const text = writeSuspendData({ attempt: 'q7m2c9x4k1b8', current: null, records }, keys);
      assert.ok(text.length < 4096);
      const read = readSuspendData(`${text} `).records;
      assert.deepEqual([...read.keys()], keys);
      for (const [key, { answer }] of read) {
        seen.add(answer === undefined);
        if (answer !== undefined) assert.equal(answer, records.get(key).answer);
      }
    });
    assert.equal(seen.size, 2);
  });

  it('keeps the result of a damaged answer', () => {
    assert.deepEqual([...readSuspendData('tetris3:id:a:10100____a=ul%3').records], [['a', record()]]);
  });

  it('fits the largest lesson into 4,096 characters, also after each of its tasks was replaced', () => {
    const [old, keys] = [...'xy'].map((edition) =>
      Array.from({ length: TASK_LIMIT }, (_, index) => `${String(index).padStart(6, edition)}-${COPY_LIMIT}`),
    );
    const records = new Map([...old, ...keys].map((key) => [key, record({ hints: 1e9, wording: 'zzzz' })]));
    const text = writeSuspendData({ attempt: 'q7m2c9x4k1b8', current: keys[0], records }, keys);
    assert.equal(text.length, 4031);
    assert.deepEqual(
      [...readSuspendData(text).records],
      keys.map((key) => [key, record({ hints: 1295, wording: 'zzzz' })]),
    );
  });

  it('leaves out a damaged record and keeps the others', () => {
    for (const text of ['tetris1:a:10100a,9!b,,10100c,101', 'tetris2:id:a:10100____a,10100b,,10100x___c,8'])
      assert.deepEqual([...readSuspendData(text).records.keys()], ['a', 'c']);
  });

  it('is empty for what another program or version wrote', () => {
    for (const text of ['{"page":3}', 'tetris4:id:a:10100____a', ':::', 'tetris1', 'tetris2', '10100a'])
      assert.deepEqual(readSuspendData(text), { attempt: null, current: null, records: new Map() });
  });
});
