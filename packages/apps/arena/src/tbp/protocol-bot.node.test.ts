import { describe, it } from 'node:test';
import { expect } from 'chai';
import { playRound } from '@tetris-elements/bot/public-bots';
import { rows } from '../../../../core/engine/test/player.js';
import { MessageQueue, protocolBot } from '../index.js';

const move = (type, orientation, x, y) => ({ location: { type, orientation, x, y }, spin: 'none' });

/** A bot that gives these lists of moves, one for each question. `heard` is what it has been sent. */
async function scripted(suggestions, { rules = 'modern', bag, info, ready = { type: 'ready' } } = {}) {
  const incoming = new MessageQueue();
  const heard = [];
  const send = (message) => {
    heard.push(message);
    if (message.type === 'rules') incoming.put(ready);
    if (message.type !== 'suggest') return;
    incoming.put({ type: 'chatter' });
    incoming.put({ type: 'suggestion', moves: suggestions.shift() });
  };
  incoming.put({ type: 'info', name: 'Script', features: null, ...info });
  return { bot: await protocolBot({ incoming, send }, { rules, bag, think: 0, timeLimit: 1000 }), heard };
}

const inShort = (heard) => heard.map(({ type, piece }) => piece ?? type).join(' ');

describe('a protocol bot', () => {
  it('is told the start, each move and each new piece, and holds by naming the other piece', async () => {
    const moves = [move('T', 'north', 1, 0), move('O', 'north', 8, 0), move('I', 'north', 4, 0)];
    const { bot, heard } = await scripted(moves.map((each) => [each]));
    const { round } = await playRound(bot, { rules: 'modern', queue: 'TIOSZJL', pieceLimit: 3 });
    expect(round.stack).to.eql(['.T......OO', 'TTTIIII.OO']);
    expect(inShort(heard)).to.equal('rules start suggest play Z suggest play J L suggest play');
    expect(heard[0]).to.eql({ type: 'rules', randomizer: 'seven_bag' });
    expect(heard[1]).to.deep.include({ hold: null, queue: [...'TIOS'], combo: 0, back_to_back: false });
    expect(heard[1].randomizer.bag_state).to.have.members([...'ZJL']);
    expect(heard[3]).to.eql({ type: 'play', move: moves[0] });
  });

  it('gets 40 rows from the bottom up, and the bag of the college’s rules', async () => {
    const { bot, heard } = await scripted([], { rules: 'bib' });
    await playRound(bot, { rules: 'bib', seed: 1, startBoard: ['X.........', '.XXXXXXXXX'] });
    const { board, queue, randomizer } = heard[1];
    const total = (bag) => Object.values(bag).reduce((sum, count) => sum + count);
    expect(board).to.have.length(40);
    expect(board.slice(0, 3).map((row) => row.slice(0, 2))).to.eql([
      [null, 'G'],
      ['G', null],
      [null, null],
    ]);
    expect(queue).to.have.length(2);
    expect(randomizer.type).to.equal('general_bag');
    expect(total(randomizer.current_bag)).to.equal(total(randomizer.filled_bag) - 2);
  });

  it('is told of a variant’s bag, which is a seven bag only with one of each piece', async () => {
    const heardWith = async (rules, bag) => {
      const { bot, heard } = await scripted([], { rules, bag });
      await playRound(bot, { rules, bag });
      return heard;
    };
    const [{ randomizer: type }, { randomizer, queue }] = await heardWith('modern', 'TTTTSSZ');
    expect([type, randomizer.type]).to.eql(['general_bag', 'general_bag']);
    expect(randomizer.filled_bag).to.eql({ I: 0, O: 0, T: 4, S: 2, Z: 1, J: 0, L: 0 });
    expect(randomizer.current_bag.T).to.equal(4 - queue.filter((piece) => piece === 'T').length);
    expect((await heardWith('bib', 'LJZSTOI'))[0].randomizer).to.equal('seven_bag');
  });

  it('is started again when garbage has risen', async () => {
    const { bot, heard } = await scripted([[move('I', 'north', 2, 4)], [move('I', 'north', 2, 5)]]);
    const opponent = ({ placements }) => placements.find(({ lines }) => lines === 4) ?? placements[0];
    const startBoard = rows(`X......... ${'XXXXXXXXX. '.repeat(4)}`);
    await playRound(bot, { rules: 'modern', mode: 'versus', queue: 'IIOOOOOO', startBoard, opponent });
    expect(inShort(heard)).to.equal('rules start suggest play O suggest play stop start suggest');
    expect(heard.at(-2).board.filter((row) => row.some(Boolean))).to.have.length(10);
  });

  it('plays the first suggestion that can be reached', async () => {
    const { bot } = await scripted([[null, move('T', 'north', 1, 9), move('T', 'north', 8, 0)]]);
    const { round } = await playRound(bot, { rules: 'modern', queue: 'TIOS', pieceLimit: 1 });
    expect(round.stack).to.eql(['........T.', '.......TTT']);
  });

  it('is asked again while it has no moves yet', async () => {
    const { bot, heard } = await scripted([[], [], [move('T', 'north', 8, 0)]]);
    const { fault } = await playRound(bot, { rules: 'modern', queue: 'TIOS', pieceLimit: 1 });
    expect(fault).to.be.null;
    expect(inShort(heard)).to.equal('rules start suggest suggest suggest play');
  });

  it('is told that the college’s rules have no hold, if it plays the next piece', async () => {
    const { bot } = await scripted([[move('O', 'north', 0, 0)]], { rules: 'bib' });
    const { fault } = await playRound(bot, { rules: 'bib', queue: 'TO' });
    expect(fault.message).to.match(/hold, which these rules do not have/);
  });

  it('loses if no suggestion can be reached', async () => {
    for (const moves of [[move('T', 'north', 1, 9)], 'left', undefined]) {
      const { fault } = await playRound((await scripted([moves])).bot, { rules: 'modern', queue: 'TIOS' });
      expect(fault).to.include({ kind: 'unreachable', piece: 1 });
    }
  });

  it('gets the view with a move for each placement, if it asks for that', async () => {
    const { bot, heard } = await scripted([], { info: { features: ['tetris-elements/view'] } });
    await playRound(bot, { rules: 'modern', queue: 'OOTS' });
    const { placements, next } = heard.at(-1).view;
    expect(next).to.eql([...'OTS']);
    expect(placements.map((each) => each.move.location.x)).to.have.members([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it('may refuse the rules', async () => {
    const refusal = await scripted([], { ready: { type: 'error', reason: 'unsupported_rules' } }).catch(
      ({ failure }) => failure,
    );
    expect(refusal).to.eql({ kind: 'refused', detail: '"unsupported_rules"' });
  });
});
