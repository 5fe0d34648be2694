import { sendMouse, setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { axeFaultsWhileStill } from '../../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  eventually,
  expect,
  focused,
  freshStorage,
  itInFullRun,
  mount,
  mouse,
  nameOf,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../../test/harness/index.js';
import { boxOf, clipped, outOfView } from '../../../../../test/harness/layout.js';
import { dialog, part, press } from '../../test/screens.js';

async function inBox(style, attributes = '') {
  const box = await mount(
    `<div style="${style}"><tetris-app storage="${freshStorage()}" ${attributes}></tetris-app></div>`,
  );
  return box.firstElementChild;
}

const launcher = (attributes = '') => inBox('', `launcher ${attributes}`);

function viewOf(game) {
  if (shown('[part~=window]', game)?.matches(':modal')) return 'window';
  return shown('[part~=card]', game) ? 'page' : 'icon';
}

const becomes = (game, view) => eventually(() => expect(viewOf(game)).to.equal(view));
const hasFocus = (name) => eventually(() => expect(nameOf(focused())).to.equal(name));

async function playing(attributes) {
  const game = await launcher(attributes);
  await click('Play Tetris');
  await hasFocus('Start');
  await pressKeys('Enter', 'Space');
  expect(game.state).to.include({ status: 'playing', pieces: 1 });
  return game;
}

let backdropClicks = 0;

/** Each click has another place, so that two are no double click. */
async function clickBackdrop() {
  await sendMouse({ type: 'click', position: [4, 20 + ((backdropClicks++ * 40) % 400)] });
  await rendered();
}

describe('<tetris-app> as an icon', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('opens over a page that clips and covers it, which neither moves nor scrolls', async () => {
    const game = await inBox('width: 160px; overflow: hidden; transform: scale(1)');
    const cover = await mount('<p style="position: relative; z-index: 9999; height: 3000px"></p>');
    const place = () => JSON.stringify([boxOf(game), boxOf(cover), scrollY]);
    const before = place();
    expect(buttonNames(game)).to.eql(['Play Tetris']);
    await click('Play Tetris');
    await hasFocus('Start');
    const pageKeys = record(document, 'keydown');
    await pressKeys('End', 'PageDown');
    expect(getComputedStyle(document.body).overflow).to.equal('hidden');
    await click('Start');
    expect(boxOf(await part('field')).width).to.be.above(200);
    expect([viewOf(game), place(), pageKeys]).to.eql(['window', before, []]);
    game.remove();
    expect(getComputedStyle(document.body).overflow).to.equal('visible');
  });

  it('Quit asks, and returns to the icon with the focus', async () => {
    const game = await playing();
    await click('Quit');
    await click('Yes');
    await hasFocus('Play Tetris');
    expect([viewOf(game), game.state.status]).to.eql(['icon', 'closed']);
    await pressKeys('Enter');
    await hasFocus('Start');
    expect([viewOf(game), game.state.status]).to.eql(['window', 'ready']);
  });

  it('Escape pauses a round, and else closes one thing at a time', async () => {
    const game = await playing();
    const escape = async () => (await pressKeys('Escape'), [viewOf(game), game.state.status]);
    expect(await escape()).to.eql(['window', 'paused']);
    await click('Rules');
    await dialog();
    expect(await escape()).to.eql(['window', 'paused']);
    await click('Resume');
    topOut(game);
    clock.tick(1000);
    (await part('button again')).focus();
    expect(await escape()).to.eql(['window', 'ready']);
    await pressKeys('Escape');
    await becomes(game, 'icon');
    await hasFocus('Play Tetris');
  });

  it('a click beside the game pauses, and a second one keeps the round behind the icon', async () => {
    const game = await playing();
    const { board } = game.state;
    await click(await part('title'));
    expect(game.state.status).to.equal('playing');
    await clickBackdrop();
    expect([viewOf(game), game.state.status]).to.eql(['window', 'paused']);
    await clickBackdrop();
    await click('Resume Tetris');
    await click('Resume');
    expect([game.state.status, game.state.board]).to.eql(['playing', board]);
  });

  it('a drag from the game to the backdrop closes nothing', async () => {
    const game = await launcher();
    await click('Play Tetris');
    await mouse('move', await part('notice'));
    await mouse('down');
    await sendMouse({ type: 'move', position: [2, 2] });
    await mouse('up');
    expect(viewOf(game)).to.equal('window');
  });

  it('has Close where Quit is left out, which loses nothing', async () => {
    const game = await playing('without="quit"');
    await click('Close');
    await hasFocus('Resume Tetris');
    expect(game.state).to.include({ status: 'paused', pieces: 1 });
  });

  it('follows a script, and gives the focus back to the page’s button', async () => {
    const button = await mount('<button>Game</button>');
    const game = await inBox('margin-top: 3000px', 'launcher');
    const after = async (type) => (game.send({ type }), await rendered(), [viewOf(game), game.state.status]);
    expect(await after('resume')).to.eql(['icon', 'ready']);
    button.focus();
    expect(await after('start')).to.eql(['window', 'playing']);
    await pressKeys('Space');
    expect(game.state.pieces).to.equal(1);
    expect(await after('exit')).to.eql(['icon', 'closed']);
    await hasFocus('Game');
    expect(await after('open')).to.eql(['window', 'ready']);
  });

  it('plays when a script starts it before its first render', async () => {
    const box = await mount('<div style="margin-top: 3000px"></div>');
    box.innerHTML = `<tetris-app launcher storage="${freshStorage()}"></tetris-app>`;
    const game = box.firstElementChild;
    game.send({ type: 'start' });
    await rendered();
    await pressKeys('Space');
    expect([viewOf(game), game.state.status, game.state.pieces]).to.eql(['window', 'playing', 1]);
  });

  it('with keyboard="page", Enter opens one of two icons and starts nothing', async () => {
    const games = [await launcher('keyboard="page"'), await launcher('keyboard="page"')];
    const views = () => games.map((game) => `${viewOf(game)} ${game.state.status}`);
    document.activeElement.blur();
    await pressKeys('Enter');
    expect(views()).to.eql(['window ready', 'icon ready']);
    await pressKeys('Enter');
    expect(views()).to.eql(['window playing', 'icon ready']);
  });

  it('frees the page when that hides or moves it', async () => {
    const game = await playing();
    game.hidden = true;
    await until(() => !all('dialog', game).length);
    game.hidden = false;
    await click('Resume Tetris');
    game.parentElement.append(game);
    await rendered();
    expect([viewOf(game), game.state.status, game.state.pieces]).to.eql(['icon', 'paused', 1]);
  });

  it('opens again when a script moves it and resumes at once', async () => {
    const game = await playing();
    game.parentElement.append(game);
    game.send({ type: 'resume' });
    await rendered();
    expect([viewOf(game), game.state.status, game.state.pieces]).to.eql(['window', 'playing', 1]);
  });

  describe('in a narrow box', () => {
    it('is an icon from its first render, and in a hidden box from the first frame that shows it', async () => {
      expect(viewOf(await inBox('width: 259px'))).to.equal('icon');
      expect(viewOf(await inBox('width: 260px'))).to.equal('page');
      const game = await inBox('width: 200px; display: none');
      game.parentElement.style.display = '';
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      expect(viewOf(game)).to.equal('icon');
    });

    it('keeps a round while the box shrinks and grows', async () => {
      const game = await inBox('width: 400px');
      await click('Start');
      tap(game, 'hard-drop');
      game.parentElement.style.width = '200px';
      await hasFocus('Resume Tetris');
      await pressKeys('Enter');
      await click('Resume');
      game.parentElement.style.width = '400px';
      await clickBackdrop();
      expect(viewOf(game)).to.equal('window');
      await clickBackdrop();
      await becomes(game, 'page');
      await pressKeys('Enter');
      expect(game.state).to.include({ status: 'playing', pieces: 1 });
    });

    it('stays playable where there is no larger place', async () => {
      expect(viewOf(await inBox('width: 200px', 'standalone'))).to.equal('page');
      const game = await inBox('width: 200px');
      await setViewport({ width: 280, height: 600 });
      if (innerWidth === 280) await becomes(game, 'page');
    });

    it('lets a script play in place, and does not cover the page unasked', async () => {
      const game = await inBox('width: 200px');
      sinon.stub(navigator, 'userActivation').value({ isActive: false });
      game.send({ type: 'start' });
      await rendered();
      expect([viewOf(game), game.state.status]).to.eql(['page', 'playing']);
    });
  });

  itInFullRun('fits a phone and a desktop, and has no fault that axe finds', async () => {
    const game = await launcher('lang="de" challenge="weekly"');
    const faults = await axeFaultsWhileStill(game);
    await click('Tetris spielen');
    for (const animation of shown('dialog', game).getAnimations()) animation.finish();
    faults.push(...(await axeFaultsWhileStill(game)));
    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [1366, 768],
    ]) {
      await setViewport({ width, height });
      game.send({ type: 'abort' });
      await rendered();
      faults.push(...clipped(game), ...outOfView(game));
      await press('start');
      faults.push(...clipped(game), ...outOfView(game));
    }
    expect(faults).to.eql([]);
  });
});
