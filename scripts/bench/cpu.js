import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuDuring, median, rounded, startRound } from './stage.js';

const PRESSES = 200;
/** Long enough for each press to get a frame of its own. */
const PAUSE_BETWEEN_KEYS = 25;
const UNTOUCHED_SECONDS = 8;

const CONTESTANTS = {
  app: 'tetris-elements',
  clockless: '… with its clock hidden',
  peer: 'react-tetris',
  floor: 'one moving box',
  blank: 'blank page',
};

/** Something that changes when the piece moves, to be sure that a contestant is really playing. */
const PICTURES = {
  app: () => JSON.stringify(document.querySelector('tetris-app').state.piece),
  peer: () => document.querySelector('.game-board').innerHTML,
};

async function pressKeys(page, count) {
  for (let press = 0; press < count; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await sleep(PAUSE_BETWEEN_KEYS);
  }
}

async function measure(name, { page, devtools }) {
  // Chromium spends time on a pointer that rests on a page, so each contestant gets one.
  if (name === 'app' || name === 'clockless') await startRound(page);
  else await page.mouse.click(200, 200);
  await sleep(1000);
  const untouched = await cpuDuring(devtools, () => sleep(UNTOUCHED_SECONDS * 1000));
  const keys = await cpuDuring(devtools, () => pressKeys(page, PRESSES));
  if (PICTURES[name]) {
    const before = await page.evaluate(PICTURES[name]);
    await pressKeys(page, 1);
    assert.notEqual(await page.evaluate(PICTURES[name]), before, `${name} does not react to keys`);
  }
  return { key: keys / PRESSES, second: untouched / UNTOUCHED_SECONDS };
}

/** The contestants take turns, so that a busy moment of the machine hits them alike. */
export async function cpu(stage, runs) {
  const samples = Object.fromEntries(Object.keys(CONTESTANTS).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const name in samples) samples[name].push(await stage.on(name, (tab) => measure(name, tab)));
  }
  const middle = (name, figure) => median(samples[name].map((sample) => sample[figure]));
  const row = (name) => ({
    'ms a key press': rounded(middle(name, 'key')),
    '× peer': rounded(middle(name, 'key') / middle('peer', 'key')),
    'ms an untouched second': rounded(middle(name, 'second')),
    '× peer ': rounded(middle(name, 'second') / middle('peer', 'second')),
  });
  return Object.fromEntries(Object.entries(CONTESTANTS).map(([name, title]) => [title, row(name)]));
}
