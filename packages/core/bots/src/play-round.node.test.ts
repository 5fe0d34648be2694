import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Chronicle, placements, Playback, startRound, visibleRows } from '@tetris-elements/engine';
import { readReplay } from '@tetris-elements/formats';
import low from '../examples/low.js';
import { builtInBot, playRound } from './index.js';

const rejectionOf = (promise) =>
  promise.then(
    () => expect.fail('It has not failed'),
    (reason) => reason,
  );

describe('playRound', () => {
  it('lets round time pass for each piece, and gives a replay with the same end', async () => {
    const { round, replay, fault } = await playRound(low, { seed: 1, pieceLimit: 20 });
    expect(round).to.include({ lockedPieces: 20, elapsed: 6000 });
    expect(fault).to.be.null;
    expect(new Playback(readReplay(replay).value).last).to.eql(round);
    expect((await playRound(low, { seed: 1, pieceLimit: 20, pace: 50 })).round.elapsed).to.equal(1000);
  });

  it('gives the same round however long the bot thinks', async () => {
    const slow = (view) => new Promise((resolve) => setImmediate(() => resolve(low(view))));
    const options = { rules: 'modern', seed: 2, pieceLimit: 15 };
    expect(await playRound(slow, options)).to.eql(await playRound(low, options));
  });

  for (const rules of ['bib', 'modern']) {
    it(`puts each piece where the bot wants it, also at the top speed of ${rules}`, async () => {
      const boards = [];
      const targets = [];
      const watched = (view) => {
        boards.push(view.board);
        targets.push(low(view));
        return targets.at(-1);
      };
      const { round } = await playRound(watched, {
        rules,
        startLevel: 20,
        seed: 3,
        pieceLimit: 12,
        pace: 5000,
      });
      expect(targets).to.have.length(round.lockedPieces).and.length.above(5);
      expect([...boards.slice(1), visibleRows(round.stack)]).to.eql(targets.map(({ board }) => board));
    });
  }

  it('offers every placement that is possible from the spawn, also at the top speed', async () => {
    // The piece must pass over the wall, which it cannot do once it has fallen.
    const setup = { rules: 'modern', startLevel: 20, queue: 'OO', startBoard: Array(8).fill('..X.......') };
    const behindTheWall = (view) => {
      expect(view.placements).to.have.length(placements(startRound(setup)).length);
      return view.placements.find(({ cells }) => cells[0][0] === 0);
    };
    const { round, fault } = await playRound(behindTheWall, { ...setup, pieceLimit: 1 });
    expect(fault).to.be.null;
    expect(round.stack.slice(-2)).to.eql(['OOX.......', 'OOX.......']);
  });

  it('keeps a spin while the piece waits for its drop', async () => {
    const startBoard = ['XX........', 'X...XXXXXX', 'XX.XXXXXXX'];
    const spinning = (view) => view.placements.find(({ spin, lines }) => spin === 'full' && lines === 2);
    const { round } = await playRound(spinning, { rules: 'modern', queue: 'TO', startBoard, pieceLimit: 1 });
    expect(Chronicle.of(round).moves[0].lock.feat).to.include({ spin: 'full', lines: 2 });
  });

  it('gives a replay without finesse faults', async () => {
    for (const rules of ['bib', 'modern']) {
      const { round } = await playRound(builtInBot(5), { rules, seed: 6, startLevel: 12, pieceLimit: 40 });
      expect(Chronicle.of(round).statsAt(40)).to.include({ pieces: 40, finesseFaults: 0 });
    }
  });

  it('takes a copy of a placement, and ignores a bot’s changes to its view', async () => {
    const meddling = (view) => {
      const choice = structuredClone(low(view));
      for (const { actions } of view.placements) actions.length = 0;
      return { ...choice, actions: ['hard-drop'] };
    };
    const options = { seed: 4, pieceLimit: 8 };
    expect(await playRound(meddling, options)).to.eql(await playRound(low, options));
  });

  it('plays a match against a level or another bot', async () => {
    const first = ({ placements }) => placements[0];
    const { round, replay } = await playRound(low, { mode: 'versus', opponent: first, seed: 5 });
    expect(round.outcome).to.eql({ won: true, reason: 'knockout' });
    expect(new Playback(readReplay(replay).value).last).to.eql(round);
    const lost = await playRound(first, { mode: 'versus', opponent: 2, seed: 5 });
    expect(lost.round.outcome.won).to.be.false;
    expect(lost.round.setup.opponent).to.equal(2);
    expect(lost.round.rival.lockedPieces).to.equal(Math.floor(lost.round.elapsed / 2500));
  });

  it('refuses an invalid bot or option', async () => {
    expect((await rejectionOf(playRound({}))).message).to.include('A bot is a function');
    for (const options of [
      { pace: -1 },
      { previews: 0 },
      { timeLimit: NaN },
      { mode: 'zen' },
      { opponent: 11 },
    ])
      expect((await rejectionOf(playRound(low, options))).message).to.include(Object.keys(options)[0]);
  });

  it('ends with the signal’s reason, and aborts the bot’s signal', async () => {
    const stop = new AbortController();
    let told;
    const waiting = (_view, signal) => {
      told = signal;
      stop.abort('enough');
      return new Promise(() => {});
    };
    expect(await rejectionOf(playRound(waiting, { signal: stop.signal }))).to.equal('enough');
    expect(told.aborted).to.be.true;
  });
});
