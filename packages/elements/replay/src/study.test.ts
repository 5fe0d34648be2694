import '@tetris-elements/board';
import { Playback, startRound } from '@tetris-elements/engine';
import { writeReplay } from '@tetris-elements/formats';
import '@tetris-elements/game';
import { axeFaults } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  catchWarnings,
  click,
  control,
  eventually,
  expect,
  focused,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
import './index.js';
import { SEGMENTS } from './marks.js';

const PUZZLE = 'mode="relaxed" seed="a" queue="IOOI" start-board="XXX....XXX"';
const times = (count, action) => Array(count).fill(action);

describe('studying a round in <tetris-replay>', () => {
  let clock, recorded, replay;

  // A piece a second: an I clears a row, an O is tapped to the wall, an O drops, an I makes two holes on it.
  beforeEach(async () => {
    clock = stopClock();
    const game = await mount(`<tetris-game ${PUZZLE}></tetris-game>`);
    game.send({ type: 'start' });
    const pieces = [[], times(4, 'left'), [], []];
    while (game.state.status === 'playing') {
      clock.tick(1000);
      tap(game, ...(pieces.shift() ?? []), 'hard-drop');
    }
    recorded = game.replay;
    game.remove();
  });

  async function watching(attributes = '', value = recorded) {
    replay = await mount(
      `<tetris-replay lang="en" ${attributes}><tetris-board></tetris-board></tetris-replay>`,
    );
    replay.replay = value;
    await eventually(() =>
      expect(replay.state.loaded || replay.state.status === 'playing', 'shown').to.equal(true),
    );
    await rendered();
  }

  async function step(pieces) {
    replay.send({ type: 'step', pieces });
    await rendered();
  }

  const note = () => textOf(shown('[part=note]', replay));
  const marksOf = (kind) => all(`[part=marks] .${kind}`, replay);

  it('marks clears, holes and faults where they happen, each in a shape of its own, and counts them', async () => {
    await watching();
    const track = boxOf(shown('[part=marks]', replay));
    const secondOf = (mark) =>
      (mark.parentNode.x.baseVal.value / track.width) * (recorded.result.elapsed / 1000);
    const firsts = ['clear', 'fault', 'hole'].map((kind) => marksOf(kind)[0]);
    expect(firsts.map((mark) => Math.round(secondOf(mark)))).to.eql([1, 2, 4]);
    expect(new Set(firsts.map((mark) => mark.getAttribute('d'))).size).to.equal(3);
    const slider = await control('Position');
    const legend = slider.getRootNode().getElementById(slider.getAttribute('aria-describedby'));
    expect(textOf(legend)).to.match(/^Cleared rows 1 New holes \d+ Finesse faults 1$/);
  });

  it('has no more marks for an hour than the slider has room for', async () => {
    const game = await mount(
      `<tetris-game mode="relaxed" rules="bib" seed="a" queue="${'O'.repeat(200)}"></tetris-game>`,
    );
    game.send({ type: 'start' });
    for (let piece = 0; piece < 200; piece++) {
      clock.tick(18_000);
      tap(game, ...times(5, 'left'), ...times((piece % 5) * 2, 'right'), 'hard-drop');
    }
    topOut(game);
    await watching('', game.replay);
    expect(textOf(replay)).to.include('Cleared rows 80').and.include('Finesse faults 200');
    expect(marksOf('fault')).to.have.length(SEGMENTS);
  });

  it('steps by command, pauses for it, and stops at both ends', async () => {
    await watching('autoplay');
    clock.tick(1500);
    await step(2);
    expect(replay.state).to.include({ status: 'paused', pieces: 3, elapsed: 3000 });
    expect([note(), clock.countTimers()]).to.eql([
      `Piece 4 of ${recorded.result.elapsed / 1000} makes a hole`,
      0,
    ]);
    await step(-99);
    expect([replay.state.pieces, note()]).to.eql([0, `Piece 1 of ${recorded.result.elapsed / 1000} clears`]);
    await step(99);
    expect(replay.state.status).to.equal('over');
  });

  it('steps by button and by key', async () => {
    await watching();
    const seen = [];
    await click('Next piece');
    for (const key of ['.', 'ArrowRight', ',', 'ArrowLeft', 'Enter']) {
      await pressKeys(key);
      seen.push(replay.state.pieces);
    }
    await click('Previous piece');
    expect([...seen, replay.state.pieces]).to.eql([2, 3, 2, 1, 2, 1]);
  });

  it('steps by key on the slider too', async () => {
    await watching();
    (await control('Position')).focus();
    await pressKeys('.', '.', ',');
    expect(replay.state.pieces).to.equal(1);
  });

  it('lets the page style the parts of its bar', async () => {
    const parts = ['bar', 'toggle', 'seek', 'marks', 'legend', 'fault', 'time', 'next', 'speed', 'export'];
    await mount(`<style>${parts.map((part) => `::part(${part}) { order: 7 }`).join('')}</style>`);
    await watching();
    await step(1);
    const unstyled = parts.filter(
      (part) => getComputedStyle(all(`[part~=${part}]`, replay)[0]).order !== '7',
    );
    expect(unstyled).to.eql([]);
  });

  it('leaves the keys of a field that the page has put inside', async () => {
    await watching();
    replay.insertAdjacentHTML('beforeend', '<input aria-label="Notes">');
    await click('Notes');
    await pressKeys('.');
    expect([replay.state.pieces, focused().value]).to.eql([0, '.']);
  });

  it('steps back over pieces that a script has locked in one millisecond', async () => {
    const { setup } = startRound({ seed: 1 });
    await watching('', writeReplay(new Playback({ setup, log: `1X1${'X'.repeat(30)}` }).last));
    await step(99);
    await step(-1);
    expect(replay.state).to.include({ status: 'paused', pieces: 1 });
  });

  it('reports a step that is no whole number', async () => {
    catchWarnings();
    await watching();
    const errors = record(replay, 'tetris-error');
    for (const pieces of [undefined, 1.5, '1']) await step(pieces);
    expect(errors.map(({ code }) => code)).to.eql(times(3, 'invalid-command'));
  });

  it('goes to the next fault, from the end to the first, and shows the shorter inputs', async () => {
    await watching();
    for (const pieces of [0, 99]) {
      await step(pieces);
      await click('Next fault');
      expect([replay.state.pieces, replay.state.piece.type]).to.eql([1, 'O']);
    }
    expect(note()).to.include('Presses: 4, needed: 1');
    expect(all('kbd', replay).map((key) => key.ariaLabel)).to.eql(['Hold left to the wall']);
    clock.restore();
    expect(await axeFaults(replay)).to.eql([]);
  });

  describe('play from here', () => {
    async function inGame(attributes) {
      const game = await mount(`<tetris-game lang="en" ${attributes}><tetris-board></tetris-board>
        <tetris-replay></tetris-replay></tetris-game>`);
      replay = game.lastElementChild;
      replay.replay = recorded;
      await step(2);
      return game;
    }
    const isOffered = () => buttonNames(replay).includes('Play from here');

    it('goes on in the game around it, unranked, and is not offered while that round runs', async () => {
      recorded = { ...recorded, setup: { ...recorded.setup, ranked: true } };
      const game = await inGame('');
      const results = record(game, 'tetris-over');
      const { board, score } = replay.state;
      await click('Play from here');
      expect(game.state).to.deep.include({ status: 'playing', board, score, pieces: 2, assisted: true });
      expect([focused().localName, isOffered()]).to.eql(['tetris-board', false]);
      topOut(game);
      await rendered();
      expect([results[0].ranked, isOffered()]).to.eql([false, true]);
    });

    for (const [page, attributes, offered] of [
      ['another seed', 'mode="relaxed" seed="b"', false],
      ['this puzzle', PUZZLE, false],
      ['this puzzle with help', `${PUZZLE} assist`, true],
    ]) {
      it(`is ${offered ? '' : 'not '}offered on a page that sets ${page}`, async () => {
        await inGame(attributes);
        expect(isOffered()).to.equal(offered);
      });
    }

    it('is offered alone only if the page asks, which then gets the round', async () => {
      await watching();
      await step(2);
      expect(isOffered()).to.equal(false);
      replay.playable = true;
      const offers = record(replay, 'tetris-play-from');
      await click('Play from here');
      await step(99);
      await click('Play from here');
      const game = await mount('<tetris-game></tetris-game>');
      game.send({ type: 'load', round: offers[0].round });
      expect(game.state).to.include({ loaded: true, pieces: 2, assisted: true });
      expect(offers).to.have.length(1);
    });
  });
});
