import { setViewport } from '@web/test-runner-commands';
import {
  all,
  click,
  control,
  eventually,
  expect,
  isShown,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
} from '../../../../../test/harness/index.js';
import { mountApp, part } from '../../test/screens.js';

const cardOf = (game, mode) => shown(`[part~=option][part~=${mode}]`, game);
const colourOf = (game) => getComputedStyle(shown('[part=card]', game)).backgroundImage;

describe('the start area of <tetris-app>', () => {
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('LF100: has a card with a picture of its own and a line for each mode, and no block on the field', async () => {
    const game = await mountApp();
    const cards = ['marathon', 'sprint', 'ultra', 'relaxed', 'dig'].map((mode) => cardOf(game, mode));
    expect(textOf(cards[4])).to.equal('Dig Dig through 18 rows of garbage.');
    expect(new Set(cards.map((card) => shown('svg', card).innerHTML)).size).to.equal(5);
    expect(all('[part~=block]', game)).to.have.length(0);
  });

  it('has the chosen mode’s line alone on a phone, and describes each mode to a screen reader', async () => {
    await setViewport({ width: 360, height: 640 });
    const game = await mountApp();
    await click('Ultra');
    expect(textOf(game)).to.include('two minutes').and.not.include('40 rows');
    const sprint = await control('Sprint');
    const [id] = sprint.getAttribute('aria-describedby').split(' ');
    expect(sprint.getRootNode().getElementById(id).textContent).to.include('40 rows');
  });

  it('puts the menu beside the chosen round on a phone that shows no high scores', async () => {
    await setViewport({ width: 360, height: 640 });
    const game = await mountApp('seed="a"');
    const [round, menu] = ['billing', 'menu'].map((name) =>
      shown(`[part~=${name}]`, game).getBoundingClientRect(),
    );
    expect(menu.left).to.be.at.least(round.right);
  });

  it('has the chosen mode’s colour, unless the page has its own', async () => {
    const game = await mountApp();
    expect(colourOf(game)).to.include('rgb(0, 159, 227)');
    await click('Sprint');
    expect(colourOf(game)).to.include('rgb(230, 0, 126)');
    game.style.setProperty('--tetris-surface', 'rgb(1, 2, 3)');
    expect(colourOf(game)).to.include('rgb(1, 2, 3)').and.not.include('rgb(230, 0, 126)');
  });

  it('shows the best on its mode’s card and the round in the chart, under the rules that it was played by', async () => {
    const game = await mountApp();
    game.send({ type: 'configure', settings: { rules: 'modern' } });
    game.send({ type: 'start' });
    topOut(game);
    const { score } = game.state;
    await part('name-field');
    game.send({ type: 'abort' });
    await part('chart');
    expect(textOf(await part('best'))).to.equal(`Your best ${score}`);
    expect(all('[part=best]', game).filter(isShown)).to.eql([shown('[part=best]', cardOf(game, 'marathon'))]);
    await click('b.i.b.');
    await rendered();
    await eventually(() =>
      expect(all('[part=best], [part=chart]', game).filter(isShown).map(textOf)).to.eql([]),
    );
  });
});
