import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../test/player.js';
import { forAll, perform, scripts, setups } from '../test/random-play.js';
import { Chronicle, place, placements } from './index.js';

const relaxed = (queue, board = '', options = {}) =>
  play({ rules: 'modern', mode: 'relaxed', queue, board, ...options });
const lastMove = (player) => Chronicle.of(player.round).moves.at(-1);
const faultOf = (player) => lastMove(player.tap('hard-drop')).fault;

describe('finesse', () => {
  it('counts a hold to the wall once', () => {
    expect(faultOf(relaxed('O').tap('left', 4))).to.eql({ presses: 4, shortest: ['left-wall'] });
    expect(faultOf(relaxed('O').press('left').wait(1000))).to.be.null;
    expect(faultOf(relaxed('O').tap('left', 3))).to.eql({ presses: 3, shortest: ['left-wall', 'right'] });
  });

  it('expects no held key from a player who has turned repeating off', () => {
    expect(faultOf(relaxed('O', '', { repeat: null }).tap('left', 4))).to.be.null;
  });

  it('knows the turns of the rule set', () => {
    expect(faultOf(relaxed('T').tap('rotate-right', 3)).shortest).to.eql(['rotate-left']);
    expect(faultOf(relaxed('T').tap('rotate-right', 2)).shortest).to.eql(['rotate-180']);
    expect(faultOf(relaxed('T', '', { rules: 'bib' }).tap('rotate-right', 2))).to.be.null;
    expect(faultOf(relaxed('O').tap('rotate-right')).shortest).to.eql([]);
  });

  it('starts counting again with the piece that hold brings', () => {
    expect(faultOf(relaxed('TO').tap('left', 2).tap('hold'))).to.be.null;
  });

  it('finds no fault in a tuck', () => {
    expect(faultOf(relaxed('O', 'XX........ .......... ..........').tap('soft-drop', 18).tap('left', 4))).to
      .be.null;
  });

  it('finds no fault in a spin', () => {
    const player = relaxed('T', 'XX........ X...XXXXXX XX.XXXXXXX')
      .tap('rotate-right', 5)
      .slideTo(2)
      .tap('soft-drop', 17);
    const move = lastMove(player.tap('rotate-right').tap('hard-drop'));
    expect(move).to.include({ fault: null, lines: 2 });
    expect(move.stats).to.deep.include({
      attack: 4,
      clears: { single: 0, double: 0, triple: 0, four: 0, tSpin: 1, perfect: 0 },
    });
  });
});

describe('a chronicle', () => {
  it('counts pieces, keys, clears and attack, and their rates', () => {
    const player = relaxed('OI', 'XXXX..XXXX XXXX..XXXX').wait(1000).tap('hard-drop');
    player.press('left').wait(3000).release('left').tap('hard-drop');
    const chronicle = Chronicle.of(player.round);
    expect(chronicle.statsAt(2)).to.eql({
      pieces: 2,
      keys: 3,
      finesseFaults: 0,
      attack: 11,
      piecesPerSecond: 0.5,
      keysPerPiece: 1.5,
      attackPerMinute: 165,
      clears: { single: 0, double: 1, triple: 0, four: 0, tSpin: 0, perfect: 1 },
    });
    expect(chronicle.statsAt(1)).to.include({ pieces: 1, piecesPerSecond: 1 });
    expect(chronicle.statsAt(2, 8000).piecesPerSecond).to.equal(0.25);
    expect(chronicle.statsAt(0)).to.include({ pieces: 0, piecesPerSecond: 0, keysPerPiece: 0 });
  });

  it('counts the holes that a piece makes', () => {
    expect(lastMove(relaxed('T').tap('rotate-180').tap('hard-drop'))).to.include({ newHoles: 2, height: 2 });
    expect(lastMove(relaxed('T').tap('hard-drop')).newHoles).to.equal(0);
  });

  it('has a move for each lock of any round', () => {
    forAll(60, [setups, scripts], (setup, script) => {
      const player = perform(play(setup), script);
      expect(Chronicle.of(player.round).moves.map(({ lock }) => lock)).to.eql(player.locks);
    });
  });

  it('undoes each lock, as far as the start', () => {
    const rounds = [relaxed('').round];
    while (!rounds.at(-1).outcome) rounds.push(place(rounds.at(-1), placements(rounds.at(-1)).at(-1)).round);
    const chronicle = Chronicle.of(rounds.pop());
    while (rounds.length) expect(chronicle.undo()).to.eql(rounds.pop());
    expect(chronicle.undoable).to.equal(0);
  });

  it('can drop old moves and keep its stats, unless undo needs them', () => {
    const movesLeft = ['marathon', 'relaxed'].map((mode) => {
      const chronicle = Chronicle.of(play({ mode }).wait(500).tap('hard-drop', 3).round);
      const stats = chronicle.statsAt(3);
      chronicle.forgetPast();
      expect(chronicle.statsAt(3)).to.equal(stats).and.include({ pieces: 3 });
      return chronicle.moves.length;
    });
    expect(movesLeft).to.eql([1, 3]);
  });

  it('begins where the round stands if the log is gone or leads elsewhere', () => {
    const { round } = relaxed('OO').tap('hard-drop');
    for (const log of [null, 'LMX'])
      expect(Chronicle.of({ ...round, log })).to.deep.include({ moves: [], undoable: 0 });
  });
});
