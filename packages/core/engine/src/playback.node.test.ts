import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { play } from '../test/player.js';
import { forAll, perform, placeWell, scripts, setups } from '../test/random-play.js';
import { Playback } from './index.js';

describe('a playback', () => {
  it('goes through the same happenings to the same end, when it is advanced only to its due times', () => {
    forAll(100, [setups, scripts], (setup, script) => {
      const { round, happenings } = perform(play(setup), script);
      const playback = new Playback(round, round.elapsed);
      const seen = [];
      for (let due = playback.nextDue(); due !== null; due = playback.nextDue()) {
        const step = playback.advanceTo(due);
        seen.push(...step.happenings);
      }
      expect([playback.round, playback.last, seen]).to.eql([round, round, happenings]);
    });
  });

  it('seeks to any time of a long round, forward and back, and plays on from there', () => {
    const player = play({ rules: 'modern', queue: 'O'.repeat(400) });
    const moments = [];
    for (let piece = 0; piece < 400; piece++) {
      placeWell(player, piece % 3);
      moments.push(player.wait(1).round);
      player.wait(1);
    }
    const playback = new Playback(player.wait(Infinity).round);
    forAll(100, [fc.nat(398)], (piece) => {
      expect(playback.seek(moments[piece].elapsed)).to.eql(moments[piece]);
      expect(playback.advanceTo(moments[piece + 1].elapsed).round).to.eql(moments[piece + 1]);
    });
    expect(playback.seek(Infinity)).to.eql(player.round);
    expect(playback.seek(-5).elapsed).to.equal(0);
  });

  it('refuses a log that is not one', () => {
    for (const log of [null, '5', 'L?', 'T(0,0)']) {
      expect(() => new Playback({ setup: play().round.setup, log })).to.throw(RangeError, 'log');
    }
  });
});
