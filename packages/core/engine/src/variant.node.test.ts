import { describe, it } from 'node:test';
import { expect } from 'chai';
import { modern, play } from '../test/player.js';
import { forAll, setups, variants } from '../test/random-play.js';
import { nextOf, ROUND_FIELDS, RULES_NAMES, startRound, variantKey, variantOf } from './index.js';

/** The first pieces of a round, and what the five previews showed beside each. */
function deal(options, count) {
  const player = play({ mode: 'relaxed', ...options });
  const previews = [];
  while (previews.length < count) {
    previews.push(nextOf(player.round, 5).join(''));
    player.round = { ...player.tap('hard-drop').round, stack: [] };
  }
  return { pieces: player.locks.map(({ piece }) => piece.type).join(''), previews };
}

const sorted = (letters) => [...letters].sort().join('');
const WELL = 'XXXXXXXXX. ';

describe('bag', () => {
  it('is dealt whole, again and again, and the previews are full and true', () => {
    for (const bag of ['T', 'SZ', 'TTSZ', 'IOTSZJLIOTSZJ']) {
      for (const rules of RULES_NAMES) {
        const { pieces, previews } = deal({ rules, bag, queue: 'OO' }, 2 + 3 * bag.length + 6);
        const bags = pieces.slice(2).match(new RegExp(`.{${bag.length}}`, 'g'));
        const shown = rules === 'bib' ? 1 : 5;
        expect(bags.map(sorted)).to.eql(bags.map(() => sorted(bag)));
        previews.slice(0, -5).forEach((next, at) => expect(next).to.equal(pieces.substr(at + 1, shown)));
      }
    }
  });

  it('deals the same pieces in whatever order it is written', () => {
    expect(deal({ bag: 'ZTST' }, 20)).to.eql(deal({ bag: 'TTSZ' }, 20));
    expect(deal({ bag: 'LTOILTOI' }, 20)).to.eql(deal({}, 20));
  });
});

describe('linePoints', () => {
  it('are the points for one to four rows', () => {
    const scores = [1, 2, 3, 4].map(
      (rows) =>
        play({ linePoints: [7, 0, 5, 1_000_000], queue: 'I', board: WELL.repeat(rows) }).dropUprightAt(9)
          .round.score,
    );
    expect(scores).to.eql([7, 0, 5, 1_000_000]);
  });

  it('are multiplied by the modern level and back-to-back, and stay whole', () => {
    const player = modern({ linePoints: [1, 2, 3, 5], startLevel: 3, queue: 'II', board: WELL.repeat(9) });
    const { locks } = player.dropUprightAt(9).dropUprightAt(9);
    expect(locks.map(({ points }) => points)).to.eql([5 * 3, (7 + 50) * 3]);
  });

  it('of zero leave a clear its feat', () => {
    const [lock] = modern({ linePoints: [0, 0, 0, 0], queue: 'I', board: WELL.repeat(5) }).dropUprightAt(
      9,
    ).locks;
    expect(lock).to.include({ lines: 4, points: 0 });
    expect(lock.feat).to.include({ lines: 4 });
  });
});

describe('fallTimes', () => {
  it('give each level its time, and the last one goes on', () => {
    const firstFall = (startLevel) => startRound({ fallTimes: [900, 2000, 50], startLevel }).fallAt;
    expect([1, 2, 3, 4, 20].map(firstFall)).to.eql([900, 2000, 50, 50, 50]);
  });

  it('follow the modern level as it rises, also past 20', () => {
    const fallTimes = [...Array(20).fill(800), 300];
    const player = modern({ fallTimes, startLevel: 20, queue: 'III', board: WELL.repeat(13) });
    expect(player.dropUprightAt(9).dropUprightAt(9).round.fallAt).to.equal(800);
    expect(player.dropUprightAt(9).round.fallAt).to.equal(300);
  });

  it('leave the lock delay as it is, and make soft drop no slower than usual', () => {
    const fast = play({ fallTimes: [1], queue: 'O' });
    expect(fast.wait(18 + 499).round.lockedPieces).to.equal(0);
    expect(fast.wait(1).round.lockedPieces).to.equal(1);
    for (const rules of RULES_NAMES) {
      const topAfter = (options) =>
        play({ rules, ...options })
          .press('soft-drop')
          .wait(500).top;
      expect(topAfter({ fallTimes: [60_000] })).to.equal(topAfter({}));
    }
  });
});

describe('a variant', () => {
  it('is only what differs from the rule set', () => {
    const usual = { bag: 'LLTTOOII', linePoints: [10, 30, 60, 100] };
    expect(variantOf({ rules: 'bib', ...usual })).to.equal(null);
    expect(variantOf({ rules: 'modern', bag: 'LJZSTOI', linePoints: [100, 300, 500, 800] })).to.equal(null);
    expect(variantOf({ rules: 'modern', ...usual })).to.eql({ ...usual, bag: 'IIOOTTLL' });
    expect(variantOf({ rules: 'bib', fallTimes: [5, 9, 5, 5, 5] })).to.eql({ fallTimes: [5, 9, 5] });
    expect(variantOf({ rules: 'bib', fallTimes: [5, 5] })).to.eql({ fallTimes: [5] });
  });

  it('plays as the fields that it was made from', () => {
    forAll(60, [setups, variants], (setup, fields) => {
      const variant = variantOf({ ...setup, ...fields });
      const end = (options) => ({ ...play(options).wait(Infinity).round, setup: null, rival: null });
      expect(end({ ...setup, ...variant })).to.eql(end({ ...setup, ...fields }));
    });
  });

  it('has a key that stored lists can rely on', () => {
    const numbers = [1, 2, 3, 4];
    const keys = [{ bag: 'TTSZ' }, { linePoints: numbers }, { fallTimes: numbers }].map(variantKey);
    expect(keys).to.eql(['wnjdzi', 'yl4x0n', '1ma25tl']);
  });

  it('is refused past its limits, and where a text could mean something else', () => {
    for (const [name, texts] of Object.entries({
      bag: ['T'.repeat(101), 'TX', ','],
      linePoints: ['1 2 3 4 5', '1 2 3 -4', '1 2 3 1000001', '100 300 1,000', '1 2 3 1.000', '1 2 3 1e3'],
      fallTimes: ['5 '.repeat(31), '60001', '0,5', '800ms', ','],
    })) {
      for (const text of texts) expect(ROUND_FIELDS[name].read(text), text).to.equal(undefined);
    }
    for (const fallTimes of [[], Array(2), ['800'], '800'])
      expect(() => startRound({ fallTimes })).to.throw(RangeError, 'not a valid fallTimes');
  });

  it('does not change with the list that was passed', () => {
    const fallTimes = [500];
    const { setup } = startRound({ fallTimes });
    fallTimes[0] = 0;
    expect(setup.fallTimes).to.eql([500]);
  });
});
