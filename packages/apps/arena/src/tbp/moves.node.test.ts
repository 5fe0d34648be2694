import { describe, it } from 'node:test';
import { expect } from 'chai';
import { viewOf } from '@tetris-elements/bots';
import { play } from '../../../../core/engine/test/player.js';
import { forAll, perform, scripts, setups } from '../../../../core/engine/test/random-play.js';
import { cellsAt, protocolPlacements, moveOf, placementFor } from './moves.js';

/** The bottom left corner of the field, with the centre that the move names as `o`. */
function picture(type, orientation) {
  const cells = cellsAt({ type, orientation, x: 2, y: 2 }).map(String);
  const sign = (x, y) => (!cells.includes(`${x},${y}`) ? '.' : x === 2 && y === 17 ? 'o' : '#');
  return [15, 16, 17, 18, 19].map((y) => [0, 1, 2, 3, 4].map((x) => sign(x, y)).join('')).join(' ');
}

describe('a move of the protocol', () => {
  it('names the centre of a piece, counted up from the floor', () => {
    expect(picture('T', 'north')).to.equal('..... ..#.. .#o#. ..... .....');
    expect(picture('L', 'east')).to.equal('..... ..#.. ..o.. ..##. .....');
    expect(picture('S', 'south')).to.equal('..... ..... ..o#. .##.. .....');
  });

  it('turns the I and the O around one of their blocks', () => {
    expect(picture('I', 'north')).to.equal('..... ..... .#o## ..... .....');
    expect(picture('I', 'east')).to.equal('..... ..#.. ..o.. ..#.. ..#..');
    expect(picture('I', 'south')).to.equal('..... ..... ##o#. ..... .....');
    expect(picture('I', 'west')).to.equal('..#.. ..#.. ..o.. ..#.. .....');
    expect(picture('O', 'north')).to.equal('..... ..##. ..o#. ..... .....');
    expect(picture('O', 'east')).to.equal('..... ..... ..o#. ..##. .....');
    expect(picture('O', 'south')).to.equal('..... ..... .#o.. .##.. .....');
    expect(picture('O', 'west')).to.equal('..... .##.. .#o.. ..... .....');
  });

  it('exists for each placement of any round, and leads back to it', () => {
    forAll(40, [setups, scripts], (setup, script) => {
      const { round } = perform(play(setup), script.slice(0, 30));
      const choices = round.outcome ? [] : protocolPlacements(viewOf(round));
      for (const choice of choices) expect(placementFor(moveOf(choice), choices).placement).to.equal(choice);
    });
  });

  it('is found also where a bot calls any tight turn a spin, or adds fields', () => {
    const choices = protocolPlacements(viewOf(play({ queue: 'S' }).round));
    const move = { location: { type: 'S', orientation: 'north', x: 1, y: 0, mine: 1 }, spin: 'full', id: 7 };
    expect(placementFor(move, choices).placement).to.include({ spin: null, type: 'S' });
    expect(placementFor({ ...move, location: { ...move.location, y: 5 } }, choices)).to.be.undefined;
  });
});
