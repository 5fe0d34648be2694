import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  LOG_LIMIT,
  MODE_NAMES,
  ROUND_FIELD_NAMES,
  RULES_NAMES,
  RULES_REVISION,
  startRound,
} from '@tetris-elements/engine';
import fc from 'fast-check';
import { play, Player } from '../../engine/test/player.js';
import { forAll, perform, placeWell, scripts, setups } from '../../engine/test/random-play.js';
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
import { readRound, writeRound } from './round.js';

const fixture = readFixture('round-v1.json');
const expectRefusal = refusalCheck(readRound);

function reloaded(round) {
  const result = readRound(throughText(writeRound(round)));
  expect(result.detail).to.be.undefined;
  return result.value;
}

describe('a saved round', () => {
  it('of version 1 opens, is written back alike, and goes on as recorded', () => {
    const round = readRound(fixture).value;
    expect(writeRound(round)).to.eql(upgraded(fixture));
    expect(new Player(round).wait(Infinity).round).to.include({ score: 2006, lines: 4, elapsed: 25_090 });
  });

  for (const rules of RULES_NAMES) {
    for (const mode of MODE_NAMES) {
      it(`LP020, LP030: has the same future wherever a ${rules} ${mode} round is saved`, () => {
        forAll(25, [setups, scripts], (setup, script) => {
          const [unsaved, saved] = [play({ ...setup, rules, mode }), play({ ...setup, rules, mode })];
          for (const move of script) {
            if (!saved.round.outcome) saved.round = reloaded(saved.round);
            perform(saved, [move]);
          }
          expect(saved).to.eql(perform(unsaved, script));
        });
      });
    }

    it(`save: deals the same ${rules} pieces from each position in the bag`, () => {
      const typesWithSaveAt = (position) => {
        const player = play({ rules, seed: 'bag' });
        for (let piece = 0; piece < 24; piece++) {
          if (piece === position) player.round = reloaded(player.round);
          placeWell(player);
        }
        return player.locks.map((lock) => lock.piece.type);
      };
      const unsaved = typesWithSaveAt(null);
      for (let position = 0; position < 17; position++) expect(typesWithSaveAt(position)).to.eql(unsaved);
    });
  }

  it('has every round field, which the newest version must therefore know', () => {
    const fields = {
      rules: 'modern',
      mode: 'versus',
      startLevel: 2,
      opponent: 3,
      seed: 4,
      queue: 'T',
      startBoard: ['X.........'],
      goalLines: 5,
      goalFeat: 'four',
      pieceLimit: 6,
      bag: 'ZS',
      linePoints: [7, 8, 9, 10],
      fallTimes: [11],
    };
    expect(fields).to.have.keys(ROUND_FIELD_NAMES);
    expect(reloaded(startRound(fields)).setup).to.deep.include(fields);
  });

  it('of version 1 names revision 1, so that its setup starts the same round again', () => {
    expect(startRound(readRound(fixture).value.setup).setup.revision).to.equal(1);
  });

  it('opens with a lock deadline that passed off a ledge, and with blocks far above the field', () => {
    const offLedge = play({ queue: 'O', board: '....X.....' }).land().wait(400).tap('right').wait(900);
    const high = play({ rules: 'modern', queue: 'I', board: 'X......... '.repeat(19) });
    high.round = { ...high.round, piece: { type: 'I', orientation: 1, x: -2, y: -3 } };
    expect(high.tap('hard-drop').round.stack).to.have.length(23);
    for (const { round } of [offLedge, high]) expect(reloaded(round)).to.eql(round);
  });

  it('shares no object with what it was made from, and drops unknown fields', () => {
    const source = { ...fixture, note: 'mine' };
    const round = readRound(source).value;
    const all = [source, round, writeRound(round)].flatMap(objectsIn);
    expect(new Set(all).size).to.equal(all.length);
    expect(round).not.to.have.property('note');
  });
});

describe('readRound', () => {
  it('names what is no round, a newer one and a finished one', () => {
    for (const value of [
      undefined,
      null,
      7,
      'text',
      [],
      {},
      { ...fixture, format: 'tetris-elements/replay' },
    ]) {
      expectRefusal(value, 'not-a-round', 'format');
    }
    expectRefusal({ format: fixture.format, version: 4 }, 'newer-version', 'version');
    expectRefusal(
      changed(upgraded(fixture), 'setup.revision', RULES_REVISION + 1),
      'newer-version',
      'setup.revision',
    );
    expectRefusal(writeRound(play().wait(Infinity).round), 'finished', 'piece');
  });

  it('names a missing field', () => {
    for (const field of Object.keys(fixture).slice(1)) {
      expectRefusal(throughText({ ...fixture, [field]: undefined }), 'malformed', field);
    }
  });

  it('names a malformed field', () => {
    for (const [field, value] of [
      ['version', '1'],
      ['score', -1],
      ['elapsed', 0.5],
      ['fallAt', NaN],
      ['setup.rules', 'constructor'],
      ['setup.goalLines', 0],
      ['stack', fixture.stack.with(3, 'XXXXXXXXXX')],
      ['piece.y', -1e9],
      ['repeat.interval', 0],
      ['log', 'L?'],
      ['log', 'T(0,0)'],
      ['log', 'X'.repeat(LOG_LIMIT + 1)],
    ]) {
      expectRefusal(changed(fixture, field, value), 'malformed', field);
    }
  });

  it('names the field that makes a position impossible', () => {
    for (const [path, value, field = path] of [
      ['piece.y', 12, 'piece'],
      ['stack', ['..........', ...fixture.stack]],
      ['stack', fixture.stack.slice(1)],
      ['setup.rules', 'bib', 'piece'],
      ['upcoming', 'OT'],
      ['upcoming', 'OTX'],
      ['upcoming', 'I'.repeat(10)],
      ['spin', 'full'],
      ['lowestRow', 0],
      ['elapsed', 1e12],
      ['setup.goalLines', 4, 'lines'],
      ['setup.pieceLimit', 30, 'lockedPieces'],
      ['streak', 5],
      ['log', 'zzzzX'],
      ['fallAt', null],
      ['fallAt', 0],
      ['fallAt', 1e9],
      ['lockAt', 1e9],
      ['lockRestarts', 16],
      ['directions', ['left', 'left']],
      ['directions', [], 'repeatAt'],
      ['repeatAt', 0],
    ]) {
      expectRefusal(changed(fixture, path, value), 'impossible', field);
    }
    const landed = writeRound(play().land().round);
    for (const [field, value] of Object.entries({ hold: 'I', holdUsed: true, lockAt: null, fallAt: 10 })) {
      expectRefusal(changed(landed, field, value), 'impossible', field);
    }
  });

  it('refuses cycles, endless lists, and getters and proxies that throw', () => {
    for (const value of awkwardVersionsOf(fixture)) expect(readRound(value).problem).to.equal('malformed');
  });

  it('gives, for any damage, a named problem or a round that plays to its end', () => {
    const seen = new Set();
    forAll(1000, [setups, scripts, damages, fc.nat(40)], (setup, script, hits, moment) => {
      const { round } = perform(play(setup), script.slice(0, moment));
      const result = readRound(damaged(writeRound(round), hits));
      seen.add(result.problem ?? 'ok');
      if (!result.ok) return expect(result.detail).to.match(/^The field "[\w.]+" .+\.$/);
      const player = perform(new Player(result.value), script.slice(moment));
      if (!player.round.outcome) reloaded(player.round);
      expect(player.wait(Infinity).round.outcome).not.to.be.null;
      expect(Number.isInteger(player.round.score)).to.be.true;
    });
    expect(seen).to.have.keys('ok', 'not-a-round', 'newer-version', 'malformed', 'impossible', 'finished');
  });
});
