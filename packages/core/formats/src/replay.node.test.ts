import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Playback, RULES_REVISION } from '@tetris-elements/engine';
import fc from 'fast-check';
import { play } from '../../engine/test/player.js';
import { forAll, perform, scripts, setups } from '../../engine/test/random-play.js';
import {
  awkwardVersionsOf,
  changed,
  damaged,
  damages,
  objectsIn,
  readFixture,
  refusalCheck,
  throughText,
  upgraded,
} from '../test/damage.js';
import { readReplay, writeReplay } from './replay.js';
import { readRound, writeRound } from './round.js';

const fixture = readFixture('replay-v1.json');
const expectRefusal = refusalCheck(readReplay);

function finish(player) {
  while (!player.round.outcome) player.wait(100).tap('hard-drop');
  return player.round;
}

describe('a replay', () => {
  it('of version 1 opens and ends as recorded', () => {
    expect(readReplay(fixture)).to.eql({ ok: true, value: upgraded(fixture) });
    expect(new Playback(fixture).last).to.include({ score: 2006, lines: 4, elapsed: 25_090 });
  });

  it('of any round, saved and loaded on the way, ends in the same state', () => {
    forAll(200, [setups, scripts, fc.nat(40), fc.nat(30_000)], (setup, script, moment, idle) => {
      const player = perform(play(setup), script.slice(0, moment));
      if (!player.round.outcome) player.round = readRound(throughText(writeRound(player.round))).value;
      const round = finish(perform(player, script.slice(moment)).wait(idle));
      expect(new Playback(readReplay(throughText(writeReplay(round))).value).last).to.eql(round);
    });
  });

  it('is not written while the round runs', () => {
    expect(writeReplay(play().round)).to.be.null;
  });

  it('shares no object with what it was made from', () => {
    const round = finish(play());
    const written = writeReplay(round);
    const all = [round.setup, round.outcome, written, readReplay(written).value].flatMap(objectsIn);
    expect(new Set(all).size).to.equal(all.length);
  });
});

describe('readReplay', () => {
  it('names what is no replay, a newer one and a malformed one', () => {
    for (const value of [null, 'text', {}, writeRound(play().round)])
      expectRefusal(value, 'not-a-replay', 'format');
    expectRefusal({ format: fixture.format, version: 4 }, 'newer-version', 'version');
    expectRefusal(
      changed(upgraded(fixture), 'setup.revision', RULES_REVISION + 1),
      'newer-version',
      'setup.revision',
    );
    expectRefusal({ ...fixture, log: fixture.log + '5' }, 'malformed', 'log');
    expectRefusal(changed(fixture, 'result.elapsed', 1e11), 'malformed', 'result.elapsed');
  });

  it('refuses a result that the inputs do not give', () => {
    for (const [field, value] of [
      ['result.score', 9999],
      ['result.lines', 5],
      ['result.elapsed', 25_089],
      ['result.elapsed', 25_091],
      ['result.won', true],
      ['result.reason', 'goal'],
      ['log', fixture.log + 'zzzzX'],
    ]) {
      expectRefusal(changed(fixture, field, value), 'mismatch', field);
    }
  });

  it('refuses a round that never ends', () => {
    const endless = { ...changed(fixture, 'setup.mode', 'relaxed'), log: 'T(50,10)LzzzzzzzzzM' };
    expectRefusal(changed(endless, 'result.elapsed', 86_400_000), 'mismatch', 'result.elapsed');
  });

  it('refuses cycles, endless lists, and getters and proxies that throw', () => {
    for (const value of awkwardVersionsOf(fixture)) expect(readReplay(value).problem).to.equal('malformed');
  });

  it('gives, for any damage, a named problem or a replay that ends as it says', () => {
    const seen = new Set();
    forAll(1000, [setups, scripts, damages], (setup, script, hits) => {
      const result = readReplay(damaged(writeReplay(finish(perform(play(setup), script))), hits));
      seen.add(result.problem ?? 'ok');
      if (result.ok) expect(writeReplay(new Playback(result.value).last)).to.eql(result.value);
      else expect(result.detail).to.match(/^The field "[\w.]+" .+\.$/);
    });
    expect(seen).to.have.keys('ok', 'not-a-replay', 'newer-version', 'malformed', 'mismatch');
  });
});
