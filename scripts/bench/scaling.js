// Whether cost grows faster than the work: ten times the games, the saves and the replay.
import { setTimeout as sleep } from 'node:timers/promises';
import { bestPlan } from '../../test/e2e/best-plan.js';
import { fileUrl } from '../../test/e2e/site.js';
import { cpuDuring, medianOf, rounded } from './stage.js';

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

/** Runs in a page that has just loaded, so this includes fetching the list's code and Dexie. */
async function openSaves() {
  const began = performance.now();
  document.body.innerHTML = '<tetris-game><tetris-saves view="list"></tetris-saves></tetris-game>';
  const list = document.querySelector('tetris-saves');
  while (!list.shadowRoot.querySelector('[part~=saved-round]')) await new Promise(requestAnimationFrame);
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

/** A round that the demo's bot plays for so long, at five inputs a second, and then loses. */
async function replayOf(minutes) {
  const { advanceTo, applyInput, startRound, visibleRows } = await import(fileUrl('lib/engine.js'));
  let round = startRound({ seed: 'replay' });
  while (!round.outcome) {
    const view = { rules: 'bib', board: visibleRows(round.stack), piece: round.piece };
    for (const action of round.elapsed < minutes * 60_000 ? bestPlan(view) : ['hard-drop']) {
      for (const type of ['press', 'release']) round = applyInput(round, { type, action }).round;
      round = advanceTo(round, round.elapsed + 200).round;
    }
  }
  const { setup, log, score, lines, elapsed, outcome } = round;
  if (elapsed < minutes * 60_000) throw new Error('The bot has lost too soon.');
  return {
    format: 'tetris-elements/replay',
    version: 1,
    setup,
    log,
    result: { score, lines, elapsed, ...outcome },
  };
}

/** Runs in the page. */
async function openAndSeek(replay) {
  document.body.innerHTML = '<tetris-replay><tetris-board></tetris-board></tetris-replay>';
  const player = document.body.firstChild;
  await new Promise((resolve) => player.addEventListener('tetris-state', resolve));
  const began = performance.now();
  player.replay = replay;
  await player.updateComplete;
  const opened = performance.now();
  for (let seek = 1; seek <= 100; seek++) {
    player.send({ type: 'seek', time: ((seek * 0.618) % 1) * replay.result.elapsed });
    await player.firstChild.updateComplete;
  }
  if (!player.state.lines) throw new Error('The replay has not moved.');
  return { open: opened - began, seek: (performance.now() - opened) / 100 };
}

export async function scaling(stage, runs) {
  const row = (small, large) => ({ small, 'ten times': large, ratio: rounded(large / small) });
  const games = (count) => medianOf(Math.min(runs, 3), () => gamesCost(stage, count));
  const replays = [await replayOf(10), await replayOf(100)];
  const replayRow = async (figure) => {
    const cost = (replay) =>
      medianOf(runs, () =>
        stage.on('empty', async ({ page }) => (await page.evaluate(openAndSeek, replay))[figure]),
      );
    return row(await cost(replays[0]), await cost(replays[1]));
  };
  return {
    '1 and 10 games: CPU ms a second': row(await games(1), await games(10)),
    '100 and 1,000 saves: ms to open the list': row(
      await savesCost(stage, 100, runs),
      await savesCost(stage, 1000, runs),
    ),
    '10 and 100 minutes of replay: ms to open': await replayRow('open'),
    '10 and 100 minutes of replay: ms a seek': await replayRow('seek'),
  };
}
