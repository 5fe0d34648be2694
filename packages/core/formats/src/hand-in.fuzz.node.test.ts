import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../engine/test/random-play.js';
import { damaged, damages, fixtureText, throughText } from '../test/damage.js';
import { readHandIn, readReplay, writeHandIn } from './index.js';

const handIns = ['hand-in-v1.json', 'hand-in-v2.json', 'hand-in-v3.json'].map((name) =>
  JSON.parse(fixtureText(name)),
);

/** Most fields of a hand-in lie within its replays, which would take most of the damage. */
const withoutReplays = handIns.map((file) => ({
  ...file,
  results: file.results.map((result) => ({ ...result, replay: null })),
}));

describe('a damaged hand-in', () => {
  it('is refused with its field, or has a date and counts that a table can show', () => {
    const seen = new Set();
    forAll(1000, [fc.constantFrom(...handIns, ...withoutReplays), damages], (file, hits) => {
      const result = readHandIn(damaged(file, hits));
      seen.add(result.problem ?? 'ok');
      if (!result.ok) return expect(result.detail).to.match(/^The field "[\w.]+" .+\.$/);
      const written = writeHandIn(result.value);
      expect(readHandIn(throughText(written)).value).to.eql({ ...result.value, version: written.version });
      expect(Date.parse(result.value.handedInAt)).not.to.be.NaN;
      for (const { attempts, hints, replay } of result.value.results) {
        for (const count of [attempts, hints]) expect(count).to.be.at.least(0).and.satisfy(Number.isInteger);
        const reading = readReplay(replay);
        if (!reading.ok) expect(reading.detail).to.match(/^The field "[\w.]+" .+\.$/);
      }
    });
    expect(seen).to.have.keys('ok', 'not-a-hand-in', 'newer-version', 'malformed');
  });
});
