// What has been closed leaves no frame, worker, animation or timer behind.
import { check } from './invariants.js';
import { count } from './journal.js';
import { all } from './screen.js';
import { clock, nextPicture, pass, until } from './world.js';

const workers = new Set();
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    workers.add(this);
  }

  terminate() {
    super.terminate();
    workers.delete(this);
  }
};

let frameRequests = 0;
const requestFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => {
  frameRequests++;
  return requestFrame(callback);
};

async function isAnimating() {
  // An editor measures itself for a few pictures.
  for (let pictures = 0; pictures < 30; pictures++) {
    const before = frameRequests;
    await nextPicture();
    if (frameRequests === before) return false;
  }
  return true;
}

/** A sandbox's worker ends with its frame. A busy one takes some seconds on `clock`. */
export async function sandboxesEnded(when) {
  await until(() => !all('iframe').length, `Left over: a frame ${when}.`, 500);
  await until(() => !workers.size, `Left over: a worker ${when}.`, 500);
}

export async function checkNothingLeft(when) {
  await sandboxesEnded(when);
  check(!(await isAnimating()), `Left over: an animation ${when}.`);
  // One timer may set the next, as those that end a sandbox do.
  for (let turns = 0; turns < 10 && clock.countTimers(); turns++) await pass(6000);
  const [timer] = clock.timers?.values() ?? [];
  check(!clock.countTimers(), `Left over: a timer of ${timer?.delay} ms ${when}: ${timer?.func}`);
  count('work', 'nothing left');
}
