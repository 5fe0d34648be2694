import { describe, it } from 'node:test';
import { expect } from 'chai';
import { LOG_LIMIT, QUEUE_LIMIT } from '@tetris-elements/engine';
import { play } from '../../engine/test/player.js';
import { FILE_LIMIT, REPLAY_TIME_LIMIT } from './limits.js';
import { readReplay, writeReplay } from './replay.js';
import { readRound, writeRound } from './round.js';

const bytesOf = (value) => new Blob([JSON.stringify(value, null, 4).replaceAll('\n', '\r\n')]).size;

/** The largest setup, and a log with room for `room` more entries. */
function nearlyFull(room) {
  const player = play({ queue: 'O'.repeat(QUEUE_LIMIT), board: 'X......... '.repeat(20) });
  player.round = { ...player.round, log: 'A'.repeat(LOG_LIMIT - room) };
  return player;
}

describe('the limits', () => {
  it('keep the largest save and the largest replay within a file, however it is indented', () => {
    const player = nearlyFull(1).tap('rotate-left');
    const save = writeRound(player.round);
    const replay = writeReplay(player.wait(Infinity).round);
    expect([save.log.length, replay.log.length]).to.eql([LOG_LIMIT, LOG_LIMIT]);
    expect(Math.max(bytesOf(save), bytesOf(replay))).to.be.below(FILE_LIMIT);
    expect(readRound(save).ok).to.be.true;
  });

  it('let a round that outgrows its log be played and saved, without a replay', () => {
    const player = nearlyFull(1).wait(10).tap('left', 2);
    expect([player.round.log, player.left]).to.eql([null, 2]);
    expect(readRound(writeRound(player.round)).value).to.eql(player.round);
    expect(writeReplay(player.wait(Infinity).round)).to.be.null;
  });

  it('hold three hours at three pieces and twelve key presses a second', () => {
    const player = play({ mode: 'relaxed' });
    const hours = 3 * 3_600_000;
    while (player.round.elapsed < hours) {
      // The log's size depends only on the keys and their times, so an empty field stands in for skill.
      player.round = { ...player.round, stack: [] };
      player.happenings = [];
      for (const action of ['rotate-right', 'left', 'right', 'hard-drop']) {
        player.wait(43).press(action).wait(40).release(action);
      }
    }
    expect(player.round.lockedPieces).to.be.above(3 * 3 * 3600);
    expect(player.round.log.length).to.be.below(LOG_LIMIT);
  });

  it('allow a replay of 24 hours, and none longer', () => {
    const lasting = (time) =>
      writeReplay(play({ mode: 'relaxed' }).press('left').wait(time).tap('hard-drop', 30).round);
    expect(readReplay(lasting(REPLAY_TIME_LIMIT)).ok).to.be.true;
    expect(lasting(REPLAY_TIME_LIMIT + 1)).to.be.null;
  });
});
