// Damage to the fields that a written save has is tested beside `readRound` and `readReplay`.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Playback } from '@tetris-elements/engine';
import { play, Player } from '../../engine/test/player.js';
import {
  forAll,
  matchScripts,
  matchSetups,
  perform,
  scripts,
  setups,
} from '../../engine/test/random-play.js';
import { damaged, damages, throughText } from '../test/damage.js';
import { readReplay, readRound, writeReplay, writeRound } from './index.js';

const NAMES_A_FIELD = /^The field "[\w.]+" .+\.$/;

const counts = fc.oneof(fc.nat(2), fc.nat(40), fc.maxSafeNat());

/** One or two of these fields, with values of the right type. */
const someOf = (fields) =>
  fc
    .array(fc.oneof(...Object.entries(fields).map(([name, value]) => fc.tuple(fc.constant(name), value))), {
      maxLength: 2,
    })
    .map(Object.fromEntries);

const optionalFields = someOf({
  garbageLeft: counts,
  featDone: fc.boolean(),
  upwardKicks: counts,
  lifted: counts,
  leaning: fc.boolean(),
  softDrop: fc.oneof(fc.constant('instant'), counts),
  waiting: fc.string({ unit: fc.constantFrom(...'0459'), maxLength: 30 }),
  received: counts,
  risen: counts,
});

const optionalSetup = someOf({
  revision: fc.nat(5),
  mode: fc.constantFrom('dig', 'versus', 'relaxed'),
  goalFeat: fc.constantFrom('four', 't-spin', 'perfect-clear'),
  opponent: fc.nat(11),
  assisted: fc.boolean(),
});

const logEntries = fc.tuple(
  fc.oneof(
    fc.constant(''),
    fc.nat(3000).map((wait) => wait.toString(36)),
    fc.constant('zzzzzzzzz'),
  ),
  fc.constantFrom('', '', 'O'),
  fc.constantFrom(...'LRDXABHFMSECQ', 'T()', 'T(50,0)', 'T(0,0)', 'V()', 'V(0)', 'V(2)', 'V(1)', 'O', '('),
);

const rounds = fc.oneof(fc.tuple(setups, scripts), fc.tuple(matchSetups, matchScripts));

function expectRefusalOrSameEnd(replay, seen) {
  const result = readReplay(replay);
  seen.add(result.problem ?? 'ok');
  if (result.ok) expect(writeReplay(new Playback(result.value).last)).to.eql(result.value);
  else expect(result.detail).to.match(NAMES_A_FIELD);
}

describe('version 2', () => {
  it('gives, for any optional fields in a save, a named problem or a round that saves again and ends', () => {
    const seen = new Set();
    const additions = [optionalSetup, optionalFields, optionalFields];
    forAll(500, [rounds, ...additions], ([setup, script], inSetup, own, ofRival) => {
      const save = writeRound(perform(play(setup), script.slice(0, 10)).round);
      const rival = save.rival && { ...save.rival, ...ofRival };
      const result = readRound(throughText({ ...save, ...own, rival, setup: { ...save.setup, ...inSetup } }));
      seen.add(result.problem ?? 'ok');
      if (!result.ok) return expect(result.detail).to.match(NAMES_A_FIELD);
      const player = new Player(result.value);
      perform(
        player,
        script.slice(10, 30).filter((move) => player.round.rival || !move.byRival),
      );
      if (!player.round.outcome)
        expect(readRound(throughText(writeRound(player.round))).detail).to.be.undefined;
      expect(player.wait(Infinity).tap('hard-drop').round.score).to.satisfy(Number.isInteger);
      if (player.round.setup.mode !== 'relaxed') expect(player.round.outcome).not.to.be.null;
    });
    expect(seen).to.include.keys('ok', 'newer-version', 'malformed', 'impossible');
  });

  it('gives, for any damage to the replay of a match, a named problem or a match that ends as it says', () => {
    const seen = new Set();
    forAll(200, [matchSetups, matchScripts, damages], (setup, script, hits) => {
      const { round } = perform(play(setup), script.slice(0, 30)).wait(Infinity);
      expectRefusalOrSameEnd(damaged(writeReplay(round), hits), seen);
    });
    expect(seen).to.include.keys('ok', 'malformed', 'mismatch');
  });

  it('gives, for any entries in a log, a named problem or a round that ends as it says', () => {
    const seen = new Set();
    forAll(300, [rounds, fc.array(logEntries, { maxLength: 12 })], ([setup], entries) => {
      const replay = writeReplay(
        play({ ...setup, mode: setup.mode.replace('relaxed', 'dig') }).wait(Infinity).round,
      );
      expectRefusalOrSameEnd({ ...replay, log: entries.flat().join('') }, seen);
    });
    expect(seen).to.have.keys('ok', 'malformed', 'mismatch');
  });
});
