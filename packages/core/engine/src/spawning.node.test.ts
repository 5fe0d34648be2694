import { describe, it } from 'node:test';
import { expect } from 'chai';
import { modern, play, rows } from '../test/player.js';
import { forAll, placeWell, setups } from '../test/random-play.js';
import { nextOf } from './index.js';

function firstPieces(count, options) {
  const player = play(options);
  for (let piece = 0; piece < count; piece++) placeWell(player);
  return player.locks.map((lock) => lock.piece.type).join('');
}

const bagsOf = (letters, size) =>
  letters.match(RegExp(`.{${size}}`, 'g')).map((bag) => [...bag].sort().join(''));

describe('spawning', () => {
  it('LP010: gives I, O, T and L from a bag with two of each under the bib rules', () => {
    forAll(30, [setups], ({ seed }) =>
      expect(bagsOf(firstPieces(24, { seed }), 8)).to.eql(Array(3).fill('IILLOOTT')),
    );
  });

  it('gives seven pieces from a bag of seven under the modern rules', () => {
    forAll(30, [setups], ({ seed }) =>
      expect(bagsOf(firstPieces(21, { seed, rules: 'modern' }), 7)).to.eql(Array(3).fill('IJLOSTZ')),
    );
  });

  it('gives the same pieces for a seed on every computer and in every release', () => {
    expect(firstPieces(16, { seed: 'b.i.b.' })).to.equal('OIITTLLOTOLTIILO');
    expect(firstPieces(14, { seed: 'Größe 🎲', rules: 'modern' })).to.equal('JTILSZOOJLISTZ');
  });

  it('gives the queue first, with any of the seven pieces, and then the bag', () => {
    expect(firstPieces(11, { seed: 5, queue: 'SZJ' })).to.equal('SZJ' + firstPieces(8, { seed: 5 }));
  });

  it('spawns flat side down in the top two rows', () => {
    const pictures = {
      I: '...####... ..........',
      O: '....##.... ....##....',
      T: '....#..... ...###....',
      S: '....##.... ...##.....',
      Z: '...##..... ....##....',
      J: '...#...... ...###....',
      L: '.....#.... ...###....',
    };
    for (const queue in pictures) expect(play({ queue }).topRows(2)).to.eql(rows(pictures[queue]));
  });

  it('spawns one row higher if the place is taken, then two', () => {
    const topOn = (height) => play({ queue: 'T', board: '....X..... '.repeat(height) }).top;
    expect([18, 19, 20].map(topOn)).to.eql([0, -1, -2]);
  });

  it('ends the round if all three places are taken', () => {
    const player = play({ rules: 'modern', queue: 'OT', board: '....X..... '.repeat(19) }).tap('hard-drop');
    expect(player.round).to.deep.include({ piece: null, outcome: { won: false, reason: 'top-out' } });
  });
});

describe('five previews', () => {
  it('are the five pieces that come, across the end of a bag', () => {
    const player = modern({ mode: 'relaxed' });
    const seen = [];
    for (let piece = 0; piece < 14; piece++) {
      seen.push(nextOf(player.round, 5));
      player.dropAt((piece * 3) % 7);
    }
    seen
      .slice(0, -5)
      .forEach((five, index) => expect(five).to.eql(seen.slice(index, index + 5).map(([next]) => next)));
    expect(nextOf(play().round, 5)).to.have.length(1);
  });
});
