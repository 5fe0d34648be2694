import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Playback } from '@tetris-elements/engine';
import fc from 'fast-check';
import { play, Player } from '../../engine/test/player.js';
import { forAll, matchScripts, matchSetups, perform } from '../../engine/test/random-play.js';
import { changed, damaged, damages, readFixture, refusalCheck, throughText } from '../test/damage.js';
import { readReplay, readRound, writeReplay, writeRound } from './index.js';

const [save, replay] = ['round-v2-versus.json', 'replay-v2-versus.json'].map(readFixture);

describe('a stored match', () => {
  it('goes on, and ends as recorded', () => {
    const player = new Player(readRound(save).value);
    expect(writeRound(player.round)).to.eql(save);
    expect(writeReplay(player.wait(Infinity).round)).to.eql(replay);
    expect(readReplay(replay)).to.eql({ ok: true, value: replay });
  });

  it('names what is impossible on either side', () => {
    for (const [path, value, field = path] of [
      ['rival', undefined],
      ['received', 0],
      ['rival.stack', [], 'rival.stack'],
      ['rival.fallAt', 0],
    ]) {
      refusalCheck(readRound)(changed(save, path, value), 'impossible', field);
    }
    refusalCheck(readRound)(changed(save, 'setup.mode', 'marathon'), 'impossible', 'rival');
    refusalCheck(readRound)(changed(save, 'waiting', 'x'), 'malformed', 'waiting');
    refusalCheck(readRound)(changed(save, 'setup.opponent', 11), 'malformed', 'setup.opponent');
  });

  it('is refused if its result is not what the moves of both give', () => {
    expect(readReplay({ ...replay, log: replay.log.replaceAll(/O[A-Z]/g, 'OC') }).problem).to.equal(
      'mismatch',
    );
  });
});

describe('any match', () => {
  it('has the same future wherever it is saved', () => {
    forAll(60, [matchSetups, matchScripts], (setup, script) => {
      const saved = play(setup);
      for (const move of script) {
        if (!saved.round.outcome) saved.round = readRound(throughText(writeRound(saved.round))).value;
        perform(saved, [move]);
      }
      expect(saved).to.eql(perform(play(setup), script));
    });
  });

  it('has a replay that ends alike, on both fields', () => {
    const reasons = new Set();
    forAll(200, [matchSetups, matchScripts], (setup, script) => {
      const { round } = perform(play(setup), script).wait(Infinity);
      reasons.add(round.outcome.reason);
      expect(new Playback(readReplay(throughText(writeReplay(round))).value).last).to.eql(round);
    });
    expect(reasons).to.have.keys('top-out', 'knockout', 'resigned', 'piece-limit');
  });

  it('gives, for any damage, a named problem or a match that plays to its end', () => {
    const seen = new Set();
    forAll(500, [matchSetups, matchScripts, damages, fc.nat(20)], (setup, script, hits, moment) => {
      const result = readRound(
        damaged(writeRound(perform(play(setup), script.slice(0, moment)).round), hits),
      );
      seen.add(result.problem ?? 'ok');
      if (!result.ok) return expect(result.detail).to.match(/^The field "[\w.]+" .+\.$/);
      const { round } = perform(new Player(result.value), script.slice(moment)).wait(Infinity);
      expect([round.outcome, round.rival.outcome]).not.to.include(null);
    });
    expect(seen).to.include.keys('ok', 'malformed', 'impossible');
  });
});
