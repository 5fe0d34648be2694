import '@tetris-elements/game';
import {
  all,
  expect,
  mount,
  nameOf,
  rendered,
  shown,
  stopClock,
  textOf,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
import { clearFour, idler, playUntil, WELL } from '../../game/test/match.js';
import './index.js';

describe('<tetris-opponent>', () => {
  let game, opponent;
  beforeEach(() => void stopClock());

  async function started(attributes, opponentBot = null) {
    game = await mount(`<tetris-game lang="en" ${attributes}>
      <tetris-opponent style="width: 108px"></tetris-opponent></tetris-game>`);
    opponent = game.firstElementChild;
    game.opponentBot = opponentBot;
    game.send({ type: 'start' });
    await rendered();
  }

  /** The 20 rows as they are drawn, with a # for each block. */
  function picture() {
    const field = boxOf(shown('[part=field]', opponent));
    const rows = Array.from({ length: 20 }, () => Array(10).fill('.'));
    for (const { x, y, width, height } of all('[part~=block]', opponent).map(boxOf)) {
      const row = rows[Math.floor((20 * (y + height / 2 - field.y)) / field.height)];
      row[Math.floor((10 * (x + width / 2 - field.x)) / field.width)] = '#';
    }
    return rows.map((row) => row.join(''));
  }

  function expected() {
    const { board, piece } = game.state.opponent;
    const isPiece = (x, y) => piece.cells.some((cell) => cell.join() === `${x},${y}`);
    return board.map((row, y) =>
      [...row].map((cell, x) => (cell !== '.' || isPiece(x, y) ? '#' : '.')).join(''),
    );
  }

  it('shows nothing and takes no room in another mode', async () => {
    await started('');
    expect([textOf(opponent), opponent.offsetHeight]).to.eql(['', 0]);
  });

  for (const rules of ['bib', 'modern']) {
    it(`draws the other side’s stack and piece as they change, under the ${rules} rules`, async () => {
      await started(`${WELL} rules="${rules}"`, idler);
      expect(picture()).to.eql(expected());
      clearFour(game);
      await playUntil(() => !game.state.opponent.incoming);
      expect(picture()).to.eql(expected());
    });
  }

  it('makes its field smaller to fit a height that it is given', async () => {
    await started(WELL);
    opponent.style.height = '140px';
    const [field, caption] = ['field', 'caption'].map((name) => boxOf(shown(`[part=${name}]`, opponent)));
    expect(field.height)
      .to.be.within(100, 140 - caption.height)
      .and.closeTo(2 * field.width, 1);
    expect(picture()).to.eql(expected());
  });

  it('has a meter of the rows that wait there', async () => {
    await started(WELL);
    expect(shown('[part=meter]', opponent)).to.be.undefined;
    clearFour(game);
    await rendered();
    const [meter, field] = ['meter', 'field'].map((name) => boxOf(shown(`[part=${name}]`, opponent)));
    expect(meter.height).to.be.closeTo(field.height / 5, 0.5);
    expect(meter.bottom).to.be.closeTo(field.bottom, 0.5);
  });

  it('is named by its level or its label, and tells a screen reader its height', async () => {
    await started(`${WELL} opponent="3"`);
    const names = () => [textOf(opponent), nameOf(shown('[role=img]', opponent))];
    expect(names()).to.eql(['Bot 3', 'Bot 3, height 9']);
    opponent.setAttribute('label', '<b>Ada</b>');
    game.lang = 'de';
    await rendered();
    expect(names()).to.eql(['<b>Ada</b>', '<b>Ada</b>, Höhe 9']);
  });

  it('calls the page’s own bot the opponent', async () => {
    await started(WELL, idler);
    expect(textOf(opponent)).to.equal('Opponent');
  });

  it('is empty in a pause, and keeps its size', async () => {
    await started(WELL);
    const { offsetHeight } = opponent;
    game.send({ type: 'pause' });
    await rendered();
    expect([all('[part~=block]', opponent), opponent.offsetHeight]).to.eql([[], offsetHeight]);
  });
});
