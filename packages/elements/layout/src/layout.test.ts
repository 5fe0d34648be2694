import { setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import '@tetris-elements/game';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import '@tetris-elements/result';
import '@tetris-elements/score';
import '@tetris-elements/stats';
import { axeFaultsWhileStill } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  closestAround,
  control,
  expect,
  expectText,
  focused,
  freshStorage,
  isShown,
  layoutVariants,
  mount,
  passTime,
  rendered,
  shown,
  stopClock,
  tap,
  topOut,
  useFont,
} from '../../../../test/harness/index.js';
import { boxOf, brokenWords, clipped, labelOf, outOfView, overlap } from '../../../../test/harness/layout.js';
import './index.js';

const BASIC = `<tetris-board></tetris-board><tetris-preview></tetris-preview><tetris-score></tetris-score>
  <tetris-controls></tetris-controls>`;
const EVERY_PART = `<tetris-controls></tetris-controls><tetris-stats view="compact"></tetris-stats>
  <tetris-score></tetris-score><tetris-opponent></tetris-opponent><tetris-preview view="hold"></tetris-preview>
  <tetris-preview view="next"></tetris-preview><tetris-board></tetris-board><tetris-result></tetris-result>`;

const mountGame = (children, attributes = '') =>
  mount(`<tetris-game storage="${freshStorage()}" style="position: absolute; inset: 0 0 auto" ${attributes}>
    <tetris-layout>${children}</tetris-layout>
  </tetris-game>`);

const boxIn = (game, selector) => boxOf(shown(selector, game));

function overlaps(game) {
  const boxes = all('tetris-board, tetris-controls, .panel', game).filter(isShown);
  return boxes.flatMap((one, index) => boxes.slice(index + 1).filter((other) => overlap(one, other)));
}

describe('<tetris-layout>', () => {
  useFont('wide');
  // A scroll bar would take its width from the game.
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of layoutVariants([
    [280, 560],
    [360, 640],
    [640, 360],
    [690, 600],
    [1280, 800],
  ])) {
    it(`fits its parts into ${width} × ${height} before, during and in the pause of a round`, async () => {
      await setViewport({ width, height });
      for (const [children, attributes] of [
        [BASIC, ''],
        [BASIC, 'rules="modern" mode="relaxed"'],
        [EVERY_PART, 'rules="modern"'],
        [EVERY_PART, 'rules="modern" mode="versus"'],
        [EVERY_PART, 'mode="versus"'],
      ]) {
        const game = await mountGame(children, `lang="de" ${attributes}`);
        for (const type of ['abort', 'start', 'pause']) {
          game.send({ type });
          await rendered();
          const faults = [...clipped(game), ...outOfView(game), ...overlaps(game)];
          expect(faults, `${attributes} after ${type}`).to.eql([]);
          expect(game.offsetHeight, `${attributes} after ${type}`).to.be.at.most(height);
        }
        game.remove();
      }
    });
  }

  for (const [width, window, bibField, modernField = bibField] of layoutVariants([
    [200, [1366, 650], 170, 150],
    [160, [1366, 650], 130],
    [240, [375, 500], 130],
    [280, [1366, 650], 170],
    [690, [1366, 650], 250],
    [359, [375, 553], 170],
  ])) {
    it(`keeps the five parts in a box of ${width} px, and in a window of ${window.join(' × ')}`, async () => {
      await setViewport({ width: window[0], height: window[1] });
      for (const rules of ['bib', 'modern']) {
        const game = await mountGame(BASIC, `lang="de" rules="${rules}" seed="1"`);
        game.style.width = `${width}px`;
        const send = (type) => () => game.send({ type });
        for (const step of [
          send('abort'),
          send('start'),
          send('pause'),
          send('resume'),
          () => topOut(game),
        ]) {
          step();
          await rendered();
          const outside = all('button, .panel, .outcome', game)
            .filter((element) => isShown(element) && boxOf(element).right > width - 4)
            .map(labelOf);
          const faults = [...outside, ...clipped(game), ...brokenWords(game), ...outOfView(game)];
          expect(faults, `${rules}, ${game.state.status}`).to.eql([]);
          expect(boxIn(game, '[part=field]').width).to.equal(rules === 'bib' ? bibField : modernField);
          expect(game.offsetHeight).to.be.at.most(window[1]);
        }
        game.remove();
      }
    });
  }

  it('starts a round from the field, and says there how it has ended', async () => {
    const game = await mountGame(BASIC, 'seed="1" rules="modern"');
    expect(await axeFaultsWhileStill(game)).to.eql([]);
    await click('Play');
    expect([game.state.status, focused().localName]).to.eql(['playing', 'tetris-board']);
    passTime(game.state.countdown);
    topOut(game);
    await expectText(game, `Game over The blocks have reached the top. Score ${game.state.score}`);
    expect(await axeFaultsWhileStill(game)).to.eql([]);
    await click('Start');
    expect(shown('[part=outcome]', game)).to.equal(undefined);
  });

  it('offers no way to start where the page has left out Start, and leaves the end to a result', async () => {
    const game = await mountGame(EVERY_PART.replace('<tetris-controls', '$& view="pad"'), 'seed="1"');
    expect(buttonNames(game)).not.to.include('Play');
    game.send({ type: 'start' });
    topOut(game);
    await control('Play again');
    expect(shown('[part=outcome]', game)).to.equal(undefined);
  });

  it('puts hold left of the field and the next pieces right of it, whatever their order in the page', async () => {
    const game = await mountGame(EVERY_PART, 'rules="modern"');
    const field = boxIn(game, 'tetris-board');
    expect(boxIn(game, '[view=hold]').right).to.be.below(field.left);
    expect(boxIn(game, '[view=next]').left).to.be.above(field.right);
    expect(game.querySelector('[slot]')).to.equal(null);
  });

  it('gives no room to hold and to the opponent where the round has neither', async () => {
    const game = await mountGame(EVERY_PART);
    expect([shown('[view=hold]', game), shown('tetris-opponent', game)]).to.eql([undefined, undefined]);
    expect(boxIn(game, 'tetris-board').left - boxIn(game, '[part=card]').left).to.be.below(20);
  });

  it('puts the page’s own content under the game, or into the slot that it names', async () => {
    const game = await mountGame(
      `<p>Good luck</p><h2 slot="header">Break</h2><pre slot="board" tabindex="0">#</pre>
      <tetris-controls></tetris-controls>`,
    );
    const [text, header, field, buttons] = ['p', 'h2', 'pre', 'tetris-controls'].map((tag) =>
      boxOf(game.querySelector(tag)),
    );
    expect(header.bottom).to.be.below(field.top);
    expect(field.right).to.be.below(buttons.left);
    expect(text.top).to.be.above(buttons.bottom);
  });

  it('follows children that come, go, hide or change their view', async () => {
    const game = await mountGame('<tetris-board></tetris-board>', 'rules="modern"');
    const preview = game.firstElementChild.appendChild(document.createElement('tetris-preview'));
    await rendered();
    expect(boxOf(preview).left).to.be.above(boxIn(game, 'tetris-board').right);
    preview.view = 'hold';
    await rendered();
    expect(boxOf(preview).right).to.be.below(boxIn(game, 'tetris-board').left);
    preview.hidden = true;
    await Promise.resolve();
    expect(boxIn(game, 'tetris-board').left - boxIn(game, '[part=card]').left).to.be.below(20);
  });

  it('follows the game’s theme and scale, and the page’s cell size', async () => {
    const game = await mountGame(BASIC, 'theme="contrast"');
    const textSize = () => parseFloat(getComputedStyle(shown('[part~=toggle]', game)).fontSize);
    const usual = textSize();
    expect(getComputedStyle(shown('[part=card]', game)).borderTopColor).to.equal('rgb(255, 255, 255)');
    game.send({ type: 'configure', settings: { scale: 200 } });
    game.style.setProperty('--tetris-cell-size', '12px');
    await rendered();
    expect(textSize()).to.be.above(usual * 1.5);
    expect(boxIn(game, '[part=field]').width).to.equal(120);
  });

  it('offers Resume and one Restart in a pause, with no fault under axe', async () => {
    const game = await mountGame(BASIC);
    await click('Start');
    await click('Pause');
    expect(buttonNames(game).filter((name) => name.startsWith('Restart'))).to.eql(['Restart R']);
    for (const animation of shown('.paused', game).getAnimations()) animation.finish();
    expect(await axeFaultsWhileStill(game)).to.eql([]);
    const { roundNumber } = game.state;
    await click('Restart R');
    expect(game.state).to.include({ status: 'playing', roundNumber: roundNumber + 1 });
    expect(focused().localName).to.equal('tetris-board');
  });

  it('lays the result over the card, and gives the focus back to the field for the next round', async () => {
    const game = await mountGame(EVERY_PART, 'seed="1"');
    const board = game.querySelector('tetris-board');
    await click('Start');
    topOut(game);
    passTime(1000);
    expect(overlap(closestAround(await control('Play again'), 'dialog'), board)).to.equal(true);
    expect(closestAround(board, '[inert]')).to.exist;
    await click('Play again');
    expect([game.state.status, focused()]).to.eql(['playing', board]);
  });

  it('gives the field the focus when the page’s own button starts the next round', async () => {
    const game = await mountGame(EVERY_PART, 'seed="1"');
    const button = await mount('<button style="position: fixed; z-index: 3">New round</button>');
    button.addEventListener('click', () => game.send({ type: 'start' }));
    game.send({ type: 'start' });
    topOut(game);
    await click('New round');
    expect([game.state.status, focused().localName]).to.eql(['playing', 'tetris-board']);
  });

  it('does not render for a move or a lock', async () => {
    const game = await mountGame(EVERY_PART, 'mode="versus"');
    game.send({ type: 'start' });
    passTime(game.state.countdown);
    await rendered();
    const render = sinon.spy(game.firstElementChild, 'render');
    tap(game, 'left', 'hard-drop');
    passTime(3000);
    await rendered();
    expect(render.callCount).to.equal(0);
  });
});
