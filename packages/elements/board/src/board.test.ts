import '@tetris-elements/game';
import { playerRestart } from '@tetris-elements/protocol';
import {
  all,
  expect,
  mount,
  passTime,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  until,
} from '../../../../test/harness/index.js';
import './index.js';

/** The bottom rows as they appear on the screen. */
function picture(game, rows) {
  const field = shown('[part=field]', game).getBoundingClientRect();
  const cells = Array.from({ length: 20 }, () => Array(10).fill('.'));
  for (const block of all('[part~=block]', game)) {
    const { x, y, width, height } = block.getBoundingClientRect();
    const place = (middle) => Math.floor((middle / field.width) * 10);
    const letter = /block-(.)/.exec(block.part)[1];
    cells[place(y + height / 2 - field.y)][place(x + width / 2 - field.x)] = block.closest('[part=ghost]')
      ? letter
      : letter.toUpperCase();
  }
  return cells.slice(...rows).map((row) => row.join(''));
}

describe('<tetris-board>', () => {
  beforeEach(() => void stopClock());

  async function started(attributes) {
    const game = await mount(`<tetris-game ${attributes}><tetris-board></tetris-board></tetris-game>`);
    game.send({ type: 'start' });
    await rendered();
    return game;
  }

  it('draws the stack, the piece and the ghost where the state has them', async () => {
    const game = await started('rules="modern" queue="L" start-board="XX.......T"');
    tap(game, 'rotate-right', 'right');
    expect(picture(game, [0, 3])).to.deep.equal(['.....L....', '.....L....', '.....LL...']);
    expect(picture(game, [17])).to.deep.equal(['.....l....', '.....l....', 'XX...ll..T']);
  });

  it('LF170: is empty while paused', async () => {
    const game = await started('rules="modern" start-board="XX.......T"');
    tap(game, 'hard-drop');
    game.send({ type: 'pause' });
    await rendered();
    expect(all('[part~=block], [part=flash]', game)).to.have.length(0);
  });

  it('touches only the falling piece on a move', async () => {
    const game = await started('queue="T" start-board="XX.......T"');
    const observer = new MutationObserver(() => undefined);
    observer.observe(game.firstChild.shadowRoot, { subtree: true, childList: true, attributes: true });
    tap(game, 'left');
    expect(game.firstChild.isUpdatePending).to.equal(false);
    expect(
      observer.takeRecords().map(({ target, attributeName }) => [target.part.value, attributeName]),
    ).to.deep.equal([['piece', 'style']]);
  });

  it('lights up a locking piece and a clearing row, while the next piece already obeys', async () => {
    const game = await started('queue="IOT" start-board="XXX....XXX"');
    tap(game, 'hard-drop', 'left');
    expect(game.state.piece.cells[0]).to.deep.equal([3, 0]);
    const row = await until(() => shown('[part=flash]', game));
    expect(row.offsetWidth).to.equal(shown('[part=field]', game).offsetWidth);
    tap(game, 'hard-drop');
    await rendered();
    expect(all('[part=flash]', game)).to.have.length(4);
  });

  it('names a feat', async () => {
    const game = await started(`rules="modern" queue="I" start-board="${'XXXXX.XXXX/'.repeat(4)}"`);
    tap(game, 'rotate-right', 'hard-drop');
    const feat = await until(() => shown('[part=feat]', game));
    expect([...feat.children].map((line) => line.textContent)).to.deep.equal(['Tetris!', 'Perfect clear!']);
  });

  it('says what a second restart does, until the round goes on', async () => {
    const game = await started('mode="relaxed" rules="modern"');
    tap(game, 'hard-drop');
    passTime(120_000);
    game.send(playerRestart(game.state));
    await rendered();
    expect(textOf(game)).to.equal('Paused This round will be lost. Restart again to confirm.');
    for (const type of ['resume', 'pause']) game.send({ type });
    await rendered();
    expect(textOf(game)).to.equal('Paused');
  });

  it('LP010: gives each kind of piece a colour of its own, which the page can change', async () => {
    const game = await started(
      'theme="dark" start-board="IOTSZJLX.." style="--tetris-color-i: rgb(1, 2, 3)"',
    );
    const colours = all('.layer [part~=block]', game).map((block) => getComputedStyle(block).backgroundColor);
    expect([colours[0], new Set(colours).size]).to.deep.equal(['rgb(1, 2, 3)', 8]);
  });

  it('takes its size from --tetris-cell-size, and is never mirrored', async () => {
    const game = await started('dir="rtl" style="--tetris-cell-size: 12px" start-board="XX........"');
    const { width, height } = shown('[part=field]', game).getBoundingClientRect();
    expect([width, height, ...picture(game, [19])]).to.deep.equal([120, 240, 'XX........']);
  });
});
