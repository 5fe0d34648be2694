import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bestPlan } from './best-plan.js';
import { useDemo } from './demo-site.js';
import { eventually } from './eventually.js';

const KEYS = {
  'rotate-right': 'ArrowUp',
  'rotate-left': 'q',
  'soft-drop': 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  'hard-drop': 'Space',
};

/** @param {{page: import('playwright-core').Page}} player */
const verdictOf = ({ page }) => page.locator('.verdict').textContent();

/** @type {(player: {page: import('playwright-core').Page}, attempt: string) => Promise<void>} */
const lists = ({ page }, attempt) =>
  eventually(async () => assert.equal(await page.locator('.results').textContent(), attempt));

describe('the course apps', () => {
  const { open, paste } = useDemo();

  /** Presses the keys that the demo's bot advises. */
  async function playWell(player) {
    await player.start();
    for (let state; (state = await player.state()).status === 'playing';) {
      for (const action of bestPlan(state)) await player.press(KEYS[action]);
    }
  }

  /** The save of a puzzle that one drop wins. */
  async function easySave() {
    const player = await paste('<tetris-app start-board="XXX....XXX" queue="I" goal-lines="1"></tetris-app>');
    await player.start();
    return player.app.evaluate(
      (app) =>
        new Promise((resolve) => {
          app.addEventListener('tetris-save', ({ detail }) => resolve(detail.round), { capture: true });
          app.send({ type: 'save' });
        }),
    );
  }

  it('React: hears that its exercise is passed', async () => {
    const player = await open('react.html');
    await player.start();
    for (const key of ['ArrowUp', 'Space', 'ArrowUp', 'ArrowLeft', 'Space']) await player.press(key);
    await lists(player, 'Attempt 1: 4 lines, 100 points');
    assert.equal(await verdictOf(player), 'Passed');
  });

  it('Vue: sets the goal and hears of a lost round', async () => {
    const player = await open('vue.html');
    await player.page.getByRole('slider').fill('7');
    await player.start();
    assert.equal((await player.state()).goalLines, 7);
    await player.dropUntilOver();
    await lists(player, 'Attempt 1: 0 lines, 0 points');
    assert.equal(await verdictOf(player), 'Not passed yet');
  });

  it('Vue: takes "Passed" back for a new goal, and its highest goal can be won', async () => {
    const player = await open('vue.html');
    const slider = player.page.getByRole('slider');
    await slider.press('Home');
    assert.equal(await player.page.locator('.card > h2').first().textContent(), 'Exercise: clear 1 line');
    await playWell(player);
    assert.equal(await verdictOf(player), 'Passed');

    await slider.fill('10');
    assert.equal(await verdictOf(player), 'Not passed yet');
    await playWell(player);
    assert.ok((await player.state()).lines >= 10);
    assert.equal(await verdictOf(player), 'Passed');
  });

  it('Vue: drops a round whose goal has changed', async () => {
    const player = await open('vue.html');
    await player.start();
    await player.page.getByRole('slider').press('End');
    const { status, goalLines } = await player.state();
    assert.deepEqual({ status, goalLines }, { status: 'ready', goalLines: 10 });
  });

  for (const name of ['react.html', 'vue.html']) {
    it(`${name} is not passed by winning another task's save`, async () => {
      const round = await easySave();
      const player = await open(name);
      await player.app.evaluate((app, saved) => app.send({ type: 'load', round: saved }), round);
      await player.start();
      await player.press('Space');
      assert.equal((await player.state()).outcome.won, true);
      await lists(player, 'Attempt 1: 1 line, 10 points (another task)');
      assert.equal(await verdictOf(player), 'Not passed yet');
    });
  }
});
