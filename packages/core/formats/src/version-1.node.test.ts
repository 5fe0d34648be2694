import { describe, it } from 'node:test';
import { expect } from 'chai';
import { advanceTo, applyInput, Playback, readLog } from '@tetris-elements/engine';
import { changed, fixtureText, refusalCheck } from '../test/damage.js';
import { readReplay, readRound } from './index.js';

/** Rounds that the first release played: each as a save from its middle, and as a replay of the whole. */
const recordings = fixtureText('recordings-v1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const resultOf = ({ score, lines, elapsed, outcome }) => ({ score, lines, elapsed, ...outcome });

describe('a recording of version 1', () => {
  for (const { name, save, replay } of recordings) {
    it(`${name}: the replay ends as it did`, () => {
      const { value, detail } = readReplay(replay);
      expect(detail).to.be.undefined;
      expect(resultOf(new Playback(value).last)).to.eql(replay.result);
      expect(resultOf(new Playback(replay).last)).to.eql(replay.result);
    });

    it(`${name}: the save opens whole, and the remaining inputs take it to the same end`, () => {
      const { format: _format, version: _version, setup, ...position } = save;
      let round = readRound(save).value;
      expect(round).to.deep.include(position);
      expect(round.setup).to.deep.include(setup);
      for (const { at, input } of readLog(replay.log).slice(readLog(save.log).length)) {
        round = applyInput(advanceTo(round, at).round, input).round;
      }
      expect(resultOf(advanceTo(round, Infinity).round)).to.eql(replay.result);
    });
  }

  it('takes no value that the first release did not have', () => {
    const [{ save, replay }] = recordings;
    for (const [field, value] of [
      ['setup.rules', 'classic'],
      ['setup.mode', 'dig'],
      ['setup.startLevel', 21],
      ['setup.queue', 'I'.repeat(1001)],
      ['setup.repeat.interval', 0],
      ['log', 'F'],
      ['log', 'T(170,0)'],
    ]) {
      refusalCheck(readRound)(changed(save, field, value), 'malformed', field);
      refusalCheck(readReplay)(changed(replay, field, value), 'malformed', field);
    }
  });
});
