import { describe, it } from 'node:test';
import { expect } from 'chai';
import { advanceTo, applyInput, RULES_REVISION, startRound } from '@tetris-elements/engine';
import fc from 'fast-check';
import { forAll } from '../../engine/test/random-play.js';
import { damaged, damages } from '../test/damage.js';
import { challengeName, challengeSetup } from './challenge.js';
import { listValueOf, verifyReplay, writeReplay } from './public.js';

const CHALLENGE = { challenge: 'KW 3' };
const IN_CHALLENGE = challengeSetup('KW 3');

/** Plays a round to its end. `moves(n)` gives the milliseconds before piece n, and the taps before its drop. */
function played(options, moves = () => [300]) {
  let round = startRound(options);
  while (!round.outcome) {
    const [pause, ...actions] = moves(round.lockedPieces);
    round = advanceTo(round, round.elapsed + pause).round;
    for (const action of [...actions, 'hard-drop']) {
      for (const type of ['press', 'release']) round = applyInput(round, { type, action }).round;
    }
  }
  return writeReplay(round);
}

/** With a bag of O pieces, these taps clear two rows with every fifth piece. */
const sideBySide = (piece) => [...Array(4).fill('left'), ...Array(2 * (piece % 5)).fill('right')];
const SQUARES = { bag: 'O', mode: 'sprint' };
const sprint = (pause) => played(SQUARES, (piece) => [pause(piece), ...sideBySide(piece)]);

const answer = (replay, options) => verifyReplay(replay, options).problem ?? 'ok';

describe('verifyReplay', () => {
  it('gives the replay of a challenge, whichever rules, mode, level and keys the player chose', () => {
    const replay = played({ ...IN_CHALLENGE, rules: 'modern', mode: 'ultra', startLevel: 7, repeat: null });
    expect(verifyReplay({ ...replay, extra: 1 }, CHALLENGE)).to.eql({ ok: true, value: replay });
    expect(answer(replay, { ...CHALLENGE, rules: undefined })).to.equal('ok');
    for (const named of [{ rules: 'bib' }, { mode: 'sprint' }, { startLevel: 1 }, { challenge: 'KW 4' }])
      expect(answer(replay, { ...CHALLENGE, ...named })).to.equal('other-round');
  });

  it('takes weekly as the week of this moment', (test) => {
    test.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-03T23:59Z') });
    const replay = played(challengeSetup(challengeName('weekly')));
    expect(answer(replay, { challenge: 'weekly' })).to.equal('ok');
    test.mock.timers.tick(60_000);
    expect(answer(replay, { challenge: 'weekly' })).to.equal('other-round');
    expect(answer(replay, { challenge: '2026-W53' })).to.equal('ok');
  });

  it('refuses every change to the round that the options do not name, and names the field', () => {
    const changes = {
      seed: 1,
      bag: 'I',
      linePoints: [9, 99, 999, 9999],
      fallTimes: [60_000],
      queue: 'IIII',
      startBoard: ['XXX....XXX'],
      goalLines: 1,
      goalFeat: 'four',
      pieceLimit: 5,
      revision: RULES_REVISION - 1,
      ranked: false,
    };
    for (const [name, value] of Object.entries(changes)) {
      const replay = played({ ...IN_CHALLENGE, [name]: value });
      const { problem, detail } = verifyReplay(replay, CHALLENGE);
      expect([problem, detail.includes(`"setup.${name}"`)], name).to.eql(['other-round', true]);
      expect(answer(replay, { [name]: value }), name).to.equal('ok');
    }
  });

  it('reads options without a challenge as startRound does, but leaves the seed and the level open', () => {
    const replay = played({ seed: 'a', mode: 'dig', startLevel: 3, bag: 'ZTT' });
    expect(answer(replay, { mode: 'dig', bag: 'TTZ', challenge: null })).to.equal('ok');
    expect(answer(replay, { mode: 'dig', bag: 'TTZ', seed: 'a' })).to.equal('ok');
    expect(answer(replay, { mode: 'dig', bag: 'TTZ', seed: 'b' })).to.equal('other-round');
    expect(answer(replay, { bag: 'TTZ' })).to.equal('other-round');
    expect(answer(played({ rules: 'modern' }))).to.equal('other-round');
  });

  it('accepts a match only if the options name that mode', () => {
    const match = played({ ...IN_CHALLENGE, mode: 'versus', opponent: 10 });
    expect(answer(match, CHALLENGE)).to.equal('other-round');
    expect(answer(match, { ...CHALLENGE, mode: 'versus' })).to.equal('ok');
    expect(answer(match, { ...CHALLENGE, mode: 'versus', opponent: 9 })).to.equal('other-round');
  });

  it('refuses help, and a result that the inputs do not give', () => {
    expect(answer(played({ ...IN_CHALLENGE, assisted: true }), CHALLENGE)).to.equal('assisted');
    const replay = played(IN_CHALLENGE);
    expect(answer({ ...replay, result: { ...replay.result, score: 9999 } }, CHALLENGE)).to.equal('mismatch');
  });

  it('allows ten pieces a second and a short burst, and no more in any part of a round', () => {
    const judged = (pause) => answer(sprint(pause), SQUARES);
    expect(judged(() => 100)).to.equal('ok');
    expect(judged(() => 94)).to.equal('too-fast');
    expect(judged((piece) => (piece >= 50 && piece < 55 ? 0 : 100))).to.equal('ok');
    expect(judged((piece) => (piece >= 50 && piece < 70 ? 20 : 500))).to.equal('too-fast');
  });

  it('lets a player hammer the drop key, at the start or after good play, but not a script', () => {
    expect([30, 20, 0].map((pause) => answer(played({}, () => [pause])))).to.eql([
      'ok',
      'too-fast',
      'too-fast',
    ]);
    const givenUp = played({ bag: 'O' }, (piece) => (piece < 20 ? [150, ...sideBySide(piece)] : [0]));
    expect([givenUp.result.lines, answer(givenUp, { bag: 'O' })]).to.eql([8, 'ok']);
  });

  it('throws on a bad option, whatever the replay', () => {
    for (const options of [
      { mode: 'fast' },
      { chalenge: 'KW 3' },
      { challenge: '' },
      { ...CHALLENGE, seed: 0 },
      { ...CHALLENGE, queue: 'I' },
      { ...CHALLENGE, ranked: false },
    ])
      expect(() => verifyReplay(null, options)).to.throw(RangeError);
  });

  it('never throws on a bad replay', () => {
    const replay = played(IN_CHALLENGE);
    forAll(100, [fc.anything()], (value) => expect(verifyReplay(value, CHALLENGE).ok).to.equal(false));
    forAll(300, [damages], (damage) => {
      const result = verifyReplay(damaged(replay, damage), CHALLENGE);
      if (result.ok) expect(result.value.setup).to.include(IN_CHALLENGE);
    });
  });
});

describe('listValueOf', () => {
  it('gives the points, the time of a race that was won, or the level that was beaten', () => {
    const valueOf = (setup, won) => listValueOf({ setup, result: { won, score: 70, elapsed: 9000 } });
    expect(valueOf({ mode: 'marathon' }, false)).to.eql({ value: 70, lowestWins: false });
    expect(valueOf({ mode: 'dig' }, true)).to.eql({ value: 9000, lowestWins: true });
    expect(valueOf({ mode: 'versus', opponent: 4 }, true)).to.eql({ value: 4, lowestWins: false });
    expect(valueOf({ mode: 'sprint' }, false)).to.equal(null);
    expect(valueOf({ mode: 'versus', opponent: 4 }, false)).to.equal(null);
    expect(valueOf({ mode: 'versus' }, true)).to.equal(null);
  });
});
