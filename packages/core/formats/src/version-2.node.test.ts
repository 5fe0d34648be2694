import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play, Player } from '../../engine/test/player.js';
import { changed, readFixture, refusalCheck } from '../test/damage.js';
import { checkReplay, readReplay, readRound, writeReplay, writeRound } from './index.js';

const [save, replay] = ['round-v2.json', 'replay-v2.json'].map(readFixture);

describe('version 2', () => {
  it('keeps a closed puzzle closed through a save', () => {
    const player = new Player(readRound(save).value);
    expect(writeRound(player.round)).to.eql(save);
    expect(writeReplay(player.dropAt(4).dropAt(8).round)).to.eql(replay);
    expect(replay.result).to.include({ won: true });
  });

  it('plays a replay under the revision that it names', () => {
    expect(readReplay(replay)).to.eql({ ok: true, value: replay });
    refusalCheck(readReplay)(changed(replay, 'setup.revision', 1), 'mismatch', 'result.score');
  });

  it('keeps garbage, handling and help through a save', () => {
    const [digSave, digReplay] = ['round-v2-dig.json', 'replay-v2-dig.json'].map(readFixture);
    const player = new Player(readRound(digSave).value);
    expect(writeRound(player.round)).to.eql(digSave);
    expect(writeReplay(player.wait(Infinity).round)).to.eql(digReplay);
    expect(readReplay(digReplay)).to.eql({ ok: true, value: digReplay });
    for (const [field, value] of [
      ['garbageLeft', 19],
      ['upwardKicks', 16],
    ]) {
      refusalCheck(readRound)(changed(digSave, field, value), 'impossible', field);
    }
    refusalCheck(readRound)(changed(digSave, 'directions', ['right']), 'impossible', 'leaning');
    refusalCheck(readRound)(changed(digSave, 'log', 'V(41)'), 'malformed', 'log');
  });

  it('keeps a feat that has been achieved through a save', () => {
    const featSave = readFixture('round-v2-feat.json');
    const player = new Player(readRound(featSave).value);
    expect(writeRound(player.round)).to.eql(featSave);
    expect(readReplay(writeReplay(player.dropAt(3).round)).value.result).to.include({ won: true, lines: 5 });
    refusalCheck(readRound)(changed(featSave, 'setup.goalLines', 4), 'impossible', 'lines');
    refusalCheck(readRound)(changed(featSave, 'setup.goalFeat', undefined), 'impossible', 'featDone');
    refusalCheck(readRound)(changed(featSave, 'setup.goalFeat', 't-spin'), 'malformed', 'setup.goalFeat');
  });

  it('refuses a closed puzzle with a piece too many, and a setup without its revision', () => {
    refusalCheck(readRound)(changed(save, 'upcoming', 'I'), 'impossible', 'upcoming');
    refusalCheck(readRound)(changed(save, 'setup.revision', undefined), 'malformed', 'setup.revision');
  });
});

describe('checkReplay', () => {
  it('takes one step for a short replay, and many for a long one', () => {
    const player = play({ mode: 'relaxed' });
    for (let turns = 0; turns < 30_000; turns++) player.press('rotate-left');
    while (!player.round.outcome) player.tap('hard-drop');
    expect([...checkReplay(replay)]).to.have.length(0);
    expect([...checkReplay(writeReplay(player.round))].length).to.be.at.least(2);
    expect(readReplay(writeReplay(player.round)).ok).to.be.true;
  });
});
