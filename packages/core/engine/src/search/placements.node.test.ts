import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play, Player } from '../../test/player.js';
import { forAll, perform, scripts, setups } from '../../test/random-play.js';
import {
  ACTIONS,
  isResting,
  foresee,
  place,
  placements,
  Playback,
  RULES_NAMES,
  withoutHeldInputs,
} from '../index.js';

const PLAIN = { hold: false, halfTurns: false };
const keyOf = (cells, spin) => `${cells.join(' ')} ${spin}`;
const lockOf = (round, actions) =>
  actions.reduce((player, action) => player.tap(action), new Player(round)).locks;

/** How many taps each place needs, found by trying every tap in every state of the piece. */
function fewestTaps(start) {
  const fewest = {};
  const stateOf = ({ piece, spin }) => JSON.stringify([piece, spin]);
  const reached = new Map([[stateOf(start), { round: start, taps: 0 }]]);
  for (const { round, taps } of reached.values()) {
    for (const action of ACTIONS) {
      if (action === 'hold' || (action === 'soft-drop' && isResting(round.stack, round.piece))) continue;
      const {
        round: next,
        locks: [lock],
      } = new Player(round).tap(action);
      if (lock) fewest[keyOf(lock.piece.cells, lock.feat?.spin ?? null)] ??= taps + 1;
      else if (!reached.has(stateOf(next))) reached.set(stateOf(next), { round: next, taps: taps + 1 });
    }
  }
  return fewest;
}

const positionOf = ({ stack, piece, hold, upcoming, lines, featDone, outcome }) => [
  stack,
  piece,
  hold,
  upcoming,
  lines,
  featDone,
  outcome,
];

describe('placements', () => {
  it('count 17, 153, 5,266 and 188,374 sequences for I, O, L and J', () => {
    const count = (round, depth) => {
      const all = placements(round, PLAIN);
      return depth === 1
        ? all.length
        : all.reduce((sum, each) => sum + count(place(round, each).round, depth - 1), 0);
    };
    const { round } = play({ rules: 'modern', queue: 'IOLJ' });
    expect([1, 2, 3, 4].map((depth) => count(round, depth))).to.eql([17, 153, 5266, 188_374]);
  });

  for (const rules of RULES_NAMES) {
    it(`lead to exactly their cells, from any moment of a ${rules} round`, () => {
      forAll(60, [setups, scripts], (setup, script) => {
        const player = play({ ...setup, rules });
        for (const move of script.slice(0, 40)) {
          const before = player.round;
          if (perform(player, [move]).round.outcome) player.round = before;
        }
        const free = new Player(withoutHeldInputs(player.round)).input({
          type: 'soft-drop-speed',
          softDrop: null,
        });
        for (const placement of placements(player.round)) {
          const locks = lockOf(free.round, placement.actions);
          expect(locks.map(({ piece, feat }) => keyOf(piece.cells, feat?.spin ?? null))).to.eql([
            keyOf(placement.cells, placement.spin),
          ]);
          const after = place(player.round, placement).round;
          expect(positionOf(foresee(player.round, placement).round)).to.eql(positionOf(after));
          if (!after.outcome) expect(after.softDrop).to.equal(player.round.softDrop);
        }
      });
    });

    it(`are all the places that ${rules} allows, each by its fewest taps`, () => {
      forAll(25, [setups], (setup) => {
        const { round } = play({ ...setup, rules, mode: 'relaxed' });
        if (round.outcome) return;
        const found = placements(round, { hold: false }).map(({ cells, spin, actions }) => [
          keyOf(cells, spin),
          actions.length,
        ]);
        const expected = fewestTaps(round);
        expect(Object.fromEntries(found)).to.eql(expected);
        expect(found).to.have.length(Object.keys(expected).length);
      });
    });
  }

  it('have the T-spin into a slot, which the bib rules cannot turn into', () => {
    const board = `XX........
                   X...XXXXXX
                   XX.XXXXXXX`;
    const inSlot = (rules) =>
      placements(play({ rules, queue: 'T', board }).round, PLAIN).filter(
        ({ cells }) => cells.join(' ') === '1,18 2,18 3,18 2,19',
      );
    expect(inSlot('modern').map(({ spin }) => spin)).to.eql(['full']);
    expect(inSlot('bib')).to.eql([]);
  });

  it('have those of the piece that hold brings, unless hold is used or unwanted', () => {
    const player = play({ rules: 'modern', queue: 'OI' });
    const held = placements(player.round).filter(({ hold }) => hold);
    expect(held.map(({ actions }) => actions[0])).to.eql(Array(17).fill('hold'));
    expect(placements(player.round, { hold: false })).to.have.length(9);
    expect(placements(player.tap('hold').round)).to.have.length(17);
  });

  it('reach only as far as the lock delay’s count allows', () => {
    const player = play({ rules: 'modern', queue: 'O' }).land();
    for (let wiggle = 0; wiggle < 7; wiggle++) player.tap('left').tap('right');
    expect(
      placements(player.round, PLAIN)
        .map(({ cells }) => cells[0][0])
        .sort(),
    ).to.eql([2, 3, 4, 5, 6]);
  });

  it('are none once the round is over', () => {
    expect(placements(play().wait(Infinity).round)).to.eql([]);
  });
});

describe('place', () => {
  it('records its taps, so the round has a replay', () => {
    let { round } = play({ rules: 'modern', seed: 3 });
    while (!round.outcome) round = place(round, placements(round).at(-1)).round;
    expect(new Playback(round).last).to.eql(round);
  });

  it('refuses a placement of another round', () => {
    const [placement] = placements(play({ queue: 'I' }).round);
    expect(() => place(play({ queue: 'O' }).round, placement)).to.throw(RangeError, 'not one of this round');
  });
});
