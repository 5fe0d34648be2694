import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, Player } from '../../engine/test/player.js';
import {
  forAll,
  matchScripts,
  matchSetups,
  perform,
  scripts,
  setups,
  variants,
} from '../../engine/test/random-play.js';
import { changed, readFixture, refusalCheck, throughText } from '../test/damage.js';
import {
  readLesson,
  readReplay,
  readRound,
  setupOfTask,
  taskKeys,
  writeLesson,
  writeReplay,
  writeRound,
} from './index.js';

const [save, replay, lessonFile] = ['round-v3.json', 'replay-v3.json', 'lesson-v3.json'].map(readFixture);

function dropToTheEnd(player) {
  while (!player.round.outcome) player.tap('hard-drop');
  return player.round;
}

describe('a round with any variant', () => {
  it('ends alike if it is played through, saved after each move, or replayed', () => {
    const games = fc.oneof(
      { arbitrary: fc.tuple(setups, scripts), weight: 4 },
      fc.tuple(matchSetups, matchScripts),
    );
    let withClears = 0;
    forAll(150, [games, variants], ([setup, script], variant) => {
      const [unsaved, saved] = [play({ ...setup, ...variant }), play({ ...setup, ...variant })];
      for (const move of script) {
        if (saved.round.outcome) break;
        const loaded = readRound(throughText(writeRound(saved.round)));
        expect(loaded.detail).to.be.undefined;
        saved.round = loaded.value;
        perform(saved, [move]);
      }
      const end = dropToTheEnd(perform(unsaved, script));
      expect(dropToTheEnd(saved)).to.eql(end);
      const recorded = writeReplay(saved.round);
      expect(readReplay(throughText(recorded))).to.eql({ ok: true, value: writeReplay(end) });
      if (end.lines) withClears++;
    });
    expect(withClears).to.be.above(20);
  });
});

describe('version 3', () => {
  it('keeps a variant through a save and a replay', () => {
    const player = new Player(readRound(save).value);
    expect(writeRound(player.round)).to.eql(save);
    expect(writeReplay(player.wait(Infinity).round)).to.eql(replay);
    expect(readReplay(replay)).to.eql({ ok: true, value: replay });
  });

  it('is written only with a variant, so that older releases refuse just those files', () => {
    for (const variant of [{}, { bag: 'T' }, { linePoints: [0, 0, 0, 0] }, { fallTimes: [9] }]) {
      const player = play(variant);
      const files = [writeRound(player.round), writeReplay(dropToTheEnd(player))];
      for (const { version } of files) expect(version).to.equal(Object.keys(variant).length ? 3 : 2);
    }
  });

  it('refuses a variant that is not valid, or not the one that was played', () => {
    for (const [field, value] of [
      ['setup.bag', ''],
      ['setup.linePoints', [1, 2, 3]],
      ['setup.fallTimes', []],
      ['setup.fallTimes', Array(2 ** 32 - 1)],
      ['setup.goalLines', 0],
    ]) {
      refusalCheck(readRound)(changed(save, field, value), 'malformed', field);
    }
    refusalCheck(readRound)(changed(save, 'setup.bag', 'L'), 'impossible', 'piece');
    refusalCheck(readRound)(changed(save, 'setup.fallTimes', [1]), 'impossible', 'fallAt');
    refusalCheck(readReplay)(changed(replay, 'setup.linePoints', [9, 9, 9, 9]), 'mismatch', 'result.score');
  });

  it('of a lesson gives each task its variant, and a key of its own', () => {
    const { lesson, badTasks } = readLesson(lessonFile).value;
    expect(badTasks).to.eql([]);
    expect(writeLesson(lesson)).to.eql({ ...lessonFile, version: 4 });
    expect(play(setupOfTask(lesson.tasks[1])).round.setup).to.deep.include({
      bag: 'TTSZ',
      fallTimes: [900, 700],
    });
    expect(taskKeys(lesson.tasks)).to.eql(['h6889h', '9ndxub']);
  });
});
