import { all, click, control, expect, rendered, stopClock, topOut } from '../../../../test/harness/index.js';
import { mountApp } from '../test/screens.js';

describe("<tetris-app>'s dialogs, when a page's script interferes", () => {
  let game;
  beforeEach(async () => {
    stopClock();
    game = await mountApp();
    await click('Start');
  });

  const answerNextState = (type) =>
    game.addEventListener('tetris-state', () => game.send({ type }), { once: true, capture: true });

  async function expectDialogs(count) {
    // The app renders first, and then its dialog.
    await rendered();
    await new Promise(requestAnimationFrame);
    expect([all('tetris-dialog').length, all('dialog:modal').length]).to.eql([count, count]);
  }

  it('shows the result of a round that ended before the last result had gone', async () => {
    topOut(game);
    (await control('Play again')).click();
    topOut(game);
    await expectDialogs(0);
    await control('Play again');
  });

  it('keeps a dialog open when a listener pauses the round that was resumed behind it', async () => {
    game.send({ type: 'pause' });
    await click('Rules');
    answerNextState('pause');
    game.send({ type: 'resume' });
    await expectDialogs(1);
  });

  it('asks no question over a round whose pause a listener has undone', async () => {
    const quit = await control('Quit');
    answerNextState('resume');
    quit.click();
    await expectDialogs(0);
    expect(game.state.status).to.equal('playing');
  });
});
