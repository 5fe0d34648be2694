import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Translator } from '@tetris-elements/i18n';
import { forAll } from '../../../core/engine/test/random-play.js';
import { changed, damaged, damages, throughText } from '../../../core/formats/test/damage.js';
import { duelsOf, readContestFile, roundsSheet, standingsSheet, tableOf, writeContestFile } from './index.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../test/${name}`, import.meta.url), 'utf8'));
const everyPair = fixture('contest-v1.json');
const knockout = fixture('contest-v1-knockout.json');

function placesIn(file) {
  const { results } = readContestFile(file).value;
  return tableOf(results).standings.map(({ place, botIndex }) => `${place} ${results.names[botIndex]}`);
}

describe('contest.json', () => {
  it('of version 1 gives its table and its replays’ names, and is written again as it was', () => {
    const { value } = readContestFile(everyPair);
    expect(placesIn(everyPair)).to.eql(['1 copy', '1 tidy', '3 throws']);
    expect(value.results.equalCode).to.eql([[2], [], [0]]);
    expect(value.replayFiles[0]).to.equal('001-copy-vs-throws-1.json');
    expect(throughText(writeContestFile(value))).to.eql(everyPair);
  });

  it('of version 1 gives a knockout’s places', () => {
    expect(placesIn(knockout)).to.eql(['1 copy', '1 tidy', '3 fours', '4 low', '5 throws']);
    expect(tableOf(readContestFile(knockout).value.results).isFinal).to.equal(true);
  });

  it('may end early, but may neither skip a round nor name a file elsewhere', () => {
    const { records } = everyPair;
    expect(readContestFile({ ...everyPair, records: records.slice(0, 2) }).ok).to.equal(true);
    for (const file of [
      { ...everyPair, records: records.slice(1) },
      changed(everyPair, 'records.0.replayFile', '../other.json'),
      changed(everyPair, 'equalCode.0', [3]),
    ])
      expect(readContestFile(file).problem).to.equal('malformed');
  });

  it('when damaged is refused, or gives results that can be shown', () => {
    const seen = new Set();
    const t = new Translator('en');
    // Most fields lie within the records, which would take most of the damage.
    const files = fc.constantFrom(everyPair, knockout, { ...everyPair, records: [] });
    forAll(500, [files, damages], (file, hits) => {
      const { ok, value, problem } = readContestFile(damaged(file, hits));
      seen.add(problem ?? 'ok');
      if (!ok) return;
      const { results } = value;
      expect(tableOf(results).standings).to.have.length(results.names.length);
      for (const { sides } of duelsOf(results)) expect(results.names).to.include.keys(...sides.flat());
      for (const sheet of [standingsSheet, roundsSheet]) expect(sheet(results, t).size).to.be.above(0);
      const written = throughText(writeContestFile(value));
      expect(throughText(readContestFile(written).value)).to.eql(throughText(value));
    });
    expect(seen).to.have.keys('ok', 'not-a-contest', 'newer-version', 'malformed');
  });
});
