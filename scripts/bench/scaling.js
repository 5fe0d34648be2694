// Whether cost grows faster than the work: ten times the games, the saves, the replay and the undo steps.
import { setTimeout as sleep } from 'node:timers/promises';
import { playRound } from 'tetris-elements/bots';
import bot from '../../demo/bot.js';
import { cpuDuring, medianOf, tenTimes } from './stage.js';

/** Runs in the page. */
async function startGames(count) {
  document.body.style.cssText =
    'display: grid; grid-template-columns: repeat(5, 1fr); --tetris-cell-size: 10px';
  document.body.innerHTML = '<tetris-app keyboard="off"></tetris-app>'.repeat(count);
  for (const app of document.body.children) app.send({ type: 'start' });
}

const gamesCost = (stage, count) =>
  stage.on('empty', async ({ page, devtools }) => {
    await page.evaluate(startGames, count);
    await sleep(2000);
    return (await cpuDuring(devtools, () => sleep(5000))) / 5;
  });

/** Runs in the page: saves one round through the game, and copies its record. */
async function storeSaves(count) {
  document.body.innerHTML = '<tetris-game><tetris-saves></tetris-saves></tetris-game>';
  const game = document.body.firstChild;
  const saved = new Promise((resolve) => game.addEventListener('tetris-saved', resolve));
  for (const type of ['start', 'save']) game.send({ type });
  await saved;
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('tetris-elements/tetris/default'));
  const saves = database.transaction('saves', 'readwrite').objectStore('saves');
  const [{ savedAt, round }] = await done(saves.getAll());
  for (let copy = 1; copy < count; copy++) saves.add({ savedAt, round });
  await new Promise((resolve) => (saves.transaction.oncomplete = resolve));
}

/** Runs in a page that has just loaded, so this includes starting Dexie. */
async function openSaves() {
  const began = performance.now();
  document.body.innerHTML = '<tetris-game><tetris-saves view="list"></tetris-saves></tetris-game>';
  const list = document.querySelector('tetris-saves');
  const hasRow = () =>
    list.shadowRoot.querySelector('tetris-save-list')?.shadowRoot.querySelector('[part~=saved-round]');
  while (!hasRow()) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

const savesCost = (stage, count, runs) =>
  stage.on('empty', async ({ page }) => {
    await page.evaluate(storeSaves, count);
    return medianOf(runs, async () => {
      await page.reload();
      return page.evaluate(openSaves);
    });
  });

/**
 * A round that the demo's bot plays for so long, at a piece a second.
 *
 * @param {number} minutes
 */
async function replayOf(minutes) {
  const { replay } = await playRound(bot, { seed: 'replay', pace: 1000, pieceLimit: minutes * 60 });
  if (replay.result.reason !== 'piece-limit') throw new Error('The bot has lost too soon.');
  return replay;
}

/**
 * Runs in the page: locks so many pieces, and takes them all back, each in a task of its own.
 *
 * @param {number} count
 */
async function undoAll(count) {
  const { bestPlan } = await import('./bot.js');
  const app = Object.assign(document.querySelector('tetris-app'), { mode: 'relaxed', seed: 'undo' });
  app.send({ type: 'start' });
  while (app.state.pieces < count)
    for (const action of bestPlan(app.state))
      for (const type of ['press', 'release']) app.send({ type, action });
  const began = performance.now();
  for (let step = 0; step < count; step++) await scheduler.postTask(() => app.send({ type: 'undo' }));
  if (app.state.pieces) throw new Error('Undo has not reached the start.');
  return performance.now() - began;
}

/** Runs in the page. */
async function openAndSeek(replay) {
  document.body.innerHTML = '<tetris-replay><tetris-board></tetris-board></tetris-replay>';
  const player = document.body.firstChild;
  await new Promise((resolve) => player.addEventListener('tetris-state', resolve));
  const began = performance.now();
  player.replay = replay;
  // A long one is checked in slices, and commands wait for that.
  player.send({ type: 'start' });
  while (player.state.status !== 'playing') await scheduler.postTask(() => {}, { priority: 'background' });
  const opened = performance.now();
  for (let seek = 1; seek <= 100; seek++) {
    player.send({ type: 'seek', time: ((seek * 0.618) % 1) * replay.result.elapsed });
    await player.firstChild.updateComplete;
  }
  if (!player.state.lines) throw new Error('The replay has not moved.');
  return { open: opened - began, seek: (performance.now() - opened) / 100 };
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {number} runs
 */
export async function scaling(stage, runs) {
  const undo = (count) => medianOf(runs, () => stage.on('app', ({ page }) => page.evaluate(undoAll, count)));
  const games = (count) => medianOf(Math.min(runs, 3), () => gamesCost(stage, count));
  const replays = [await replayOf(10), await replayOf(100)];
  const replayRow = async (figure) => {
    const cost = (replay) =>
      medianOf(runs, () =>
        stage.on('empty', async ({ page }) => (await page.evaluate(openAndSeek, replay))[figure]),
      );
    return tenTimes(await cost(replays[0]), await cost(replays[1]));
  };
  return {
    '1 and 10 games: CPU ms a second': tenTimes(await games(1), await games(10)),
    '100 and 1,000 saves: ms to open the list': tenTimes(
      await savesCost(stage, 100, runs),
      await savesCost(stage, 1000, runs),
    ),
    '10 and 100 minutes of replay: ms to open': await replayRow('open'),
    '10 and 100 minutes of replay: ms a seek': await replayRow('seek'),
    '100 and 1,000 undo steps: ms for all': tenTimes(await undo(100), await undo(1000)),
  };
}
