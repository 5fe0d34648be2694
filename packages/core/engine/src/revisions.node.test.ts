import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play, Player } from '../test/player.js';
import { nextOf, Playback, RULES_REVISION, startRound } from './index.js';
import { roundFrom } from './start.js';

const puzzle = (queue, pieceLimit, more) =>
  play({ rules: 'modern', mode: 'relaxed', queue, pieceLimit, ...more });
const locked = (player) => player.locks.map(({ piece }) => piece.type).join('');

describe('a closed puzzle', () => {
  it('previews its queue and nothing else', () => {
    const player = puzzle('TIO', 3);
    expect(nextOf(player.round)).to.eql(['I', 'O']);
    expect(nextOf(player.tap('hard-drop', 2).round)).to.eql([]);
  });

  it('refuses hold when there is nothing to swap in', () => {
    const player = puzzle('T', 1).tap('hold');
    expect([player.applied, player.round.piece.type, player.round.hold]).to.eql([false, 'T', null]);
  });

  it('lets the held piece enter when a queue exactly as long as the limit is used up', () => {
    const player = puzzle('TIO', 3).tap('hold').tap('hard-drop', 2);
    expect([player.round.piece.type, player.round.hold]).to.eql(['T', null]);
    expect(player.tap('hold').applied).to.be.false;
    expect(locked(player.tap('hard-drop'))).to.equal('IOT');
    expect(player.round.outcome).to.eql({ won: false, reason: 'piece-limit' });
  });

  it('swaps the last piece of the queue with the held one', () => {
    expect(locked(puzzle('TIO', 3).tap('hold').tap('hard-drop').tap('hold').tap('hard-drop', 2))).to.equal(
      'ITO',
    );
  });

  it('lets hold reach a piece of the queue beyond the limit', () => {
    expect(locked(puzzle('TI', 1).tap('hold').tap('hard-drop'))).to.equal('I');
  });

  it('is not closed if its queue is shorter than the limit', () => {
    expect(nextOf(puzzle('T', 2).round)).to.have.length(3);
  });
});

describe('the revision of the rules', () => {
  const { revision, ...setup } = puzzle('T', 1).round.setup;

  it('is the newest for a new round', () => {
    expect(revision).to.equal(RULES_REVISION);
  });

  it('is the newest also when every other option is given', () => {
    expect(startRound(setup).setup.revision).to.equal(RULES_REVISION);
  });

  it('is 1 for a stored setup that names none, where a puzzle stays open', () => {
    expect(new Player(roundFrom(setup)).tap('hold').applied).to.be.true;
    expect(new Playback({ setup, log: 'H' }).last.hold).to.equal('T');
    expect(new Playback({ setup: { ...setup, revision: 2 }, log: 'H' }).last.hold).to.be.null;
  });
});
