// What the example of each element promises. The reference shows the files of examples/elements/.
import assert from 'node:assert/strict';
import { shows } from '../docs-checks.js';
import { opened } from '../docs-stage.js';
import { eventually } from '../eventually.js';
import { assertShown } from '../shown.js';

const partOf = ({ page }, tag, part) => page.locator(`${tag} [part~=${part}]`);

/** Starts the round by its button, as a reader would, and waits for the end of the countdown. */
async function start(player) {
  await player.app
    .getByRole('button', { name: /^(Play|Start)$/ })
    .first()
    .click();
  await player.wait(2000);
  assert.equal((await player.state()).status, 'playing');
}

async function drop(player) {
  await player.press('Space');
  await player.wait(1000);
}

/** The promise begins in a running round. */
const started = (promise) =>
  opened(async (player) => {
    await start(player);
    await promise(player);
  });

const BY_TAG = {
  'tetris-app': started(async (player) => {
    await drop(player);
    const { mode, pieces } = await player.state();
    assert.deepEqual({ mode, pieces }, { mode: 'sprint', pieces: 1 });
  }),
  'tetris-game': started(async (player) => {
    await drop(player);
    await shows(player.page.locator('#pieces'), /^1$/);
  }),
  'tetris-board': started(async (player) => {
    assert.equal((await partOf(player, 'tetris-board', 'field').boundingBox()).width, 160);
    const blocks = partOf(player, 'tetris-board', 'block-x');
    assert.equal(await blocks.count(), 6);
    await drop(player);
    assert.equal(await blocks.count(), 0);
  }),
  'tetris-announcer': started(async (player) => {
    await player.press('KeyP');
    await player.wait(1000);
    await shows(player.page.locator('tetris-announcer'), /Paused/);
  }),
  'tetris-bot': started(async (player) => {
    await eventually(async () => {
      await player.wait(400);
      assert.ok((await player.state()).pieces >= 3);
    });
    assert.equal((await player.state()).assisted, true);
  }),
  'tetris-controls': started(async (player) => {
    await partOf(player, 'tetris-controls', 'hard-drop').click();
    assert.equal((await player.state()).pieces, 1);
  }),
  'tetris-highscores': started(async (player) => {
    await player.dropUntilOver();
    await player.wait(2000);
    await partOf(player, 'tetris-highscores', 'name-field').fill('Ada');
    await partOf(player, 'tetris-highscores', 'confirm').click();
    await shows(partOf(player, 'tetris-highscores', 'scores'), /Ada/);
  }),
  'tetris-layout': started(async ({ page }) => {
    const [board, score] = await Promise.all(
      ['tetris-board', 'tetris-score'].map((tag) => page.locator(tag).boundingBox()),
    );
    assert.ok(score.x >= board.x + board.width, 'The score stands beside the field.');
  }),
  'tetris-lesson': started(async (player) => {
    await drop(player);
    const { solved, total } = await player.app.evaluate((lesson) => lesson.progress);
    assert.deepEqual({ solved, total }, { solved: 1, total: 2 });
  }),
  'tetris-task': opened(async (player) => {
    await assertShown(player.page.getByText('Drop the long piece into the gap.'));
    await start(player);
    await drop(player);
    assert.equal((await player.state()).outcome.won, true);
  }),
  'tetris-opponent': started(async (player) => {
    await shows(player.page.locator('tetris-opponent'), /Robot/);
    await eventually(async () => {
      await player.wait(1000);
      assert.ok((await partOf(player, 'tetris-opponent', 'block').count()) >= 8);
    });
  }),
  'tetris-preview': started(async (player) => {
    const { piece, next } = await player.state();
    await assertShown(partOf(player, '[view=next]', `block-${next[0].toLowerCase()}`).first());
    await player.press('KeyC');
    await assertShown(partOf(player, '[view=hold]', `block-${piece.type.toLowerCase()}`).first());
  }),
  'tetris-replay': started(async (player) => {
    await player.dropUntilOver();
    await eventually(async () => {
      await player.wait(500);
      assert.equal(await player.page.locator('tetris-replay').evaluate(({ state }) => state.pieces), 3);
    });
    await assertShown(partOf(player, 'tetris-replay tetris-board', 'block-o').first());
  }),
  'tetris-result': started(async (player) => {
    await player.dropUntilOver();
    await player.wait(2000);
    await partOf(player, 'tetris-result', 'again').click();
    assert.equal((await player.state()).status, 'playing');
  }),
  'tetris-saves': started(async (player) => {
    await partOf(player, 'tetris-saves', 'save').click();
    await shows(player.page.locator('tetris-saves'), /Saved/);
    await player.page.reload();
    await assertShown(partOf(player, 'tetris-saves', 'saved-round'));
  }),
  'tetris-score': started(async (player) => {
    await shows(partOf(player, 'tetris-score', 'lines'), /40/);
    await player.wait(3000);
    await shows(partOf(player, 'tetris-score', 'time'), /0:03/);
  }),
  'tetris-settings': opened(async (player) => {
    await player.page.getByRole('combobox', { name: 'Colours' }).selectOption('dark');
    assert.equal((await player.state()).settings.theme, 'dark');
  }),
  'tetris-sound': started(async (player) => {
    await partOf(player, 'tetris-sound', 'mute').click();
    assert.equal((await player.state()).settings.muted, true);
  }),
  'tetris-stats': started(async (player) => {
    await drop(player);
    await shows(partOf(player, 'tetris-stats', 'keys'), /1\.0/);
  }),
  'tetris-lab': opened(async (player) => {
    await player.button('Run').click();
    await shows(player.app, /1 of 2/);
  }),
  'emmet-game': opened(async (player) => {
    await player.button('Start').click();
    await player.page.keyboard.type('p\n');
    const { solved, total } = await player.state();
    assert.deepEqual({ solved, total }, { solved: 1, total: 2 });
  }),
};

export const PROMISES = Object.fromEntries(
  Object.entries(BY_TAG).map(([tag, promise]) => [`elements/${tag}.md#example html`, promise]),
);
