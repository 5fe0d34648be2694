import sinon from 'sinon';
import { failToFind } from './text.js';

let clock;

/** Stops time for this test: timers and `performance.now()` move only through the returned clock's `tick`. */
export function stopClock() {
  const start = new Date('2026-03-14T09:26:53').getTime();
  clock = sinon.useFakeTimers({
    now: start,
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    shouldClearNativeTimers: true,
  });
  // Sinon would swap the whole object, and code that WebKit has optimized may go on reading the real one.
  performance.now = () => clock.now - start;
  return clock;
}

export const passTime = (milliseconds) => clock.tick(milliseconds);

export function restoreClock() {
  clock?.restore();
  clock = undefined;
  delete performance.now;
}

const { setTimeout: realTimeout } = window;
const realNow = Date.now;

/** Repeats a check until its assertions hold, and returns what it gives. If they never do, it fails with their difference. */
export async function eventually(check) {
  for (const deadline = realNow() + 10_000; ;) {
    try {
      return await check();
    } catch (difference) {
      if (realNow() > deadline) throw difference;
    }
    await new Promise((resolve) => realTimeout(resolve, 4));
  }
}

/** Waits for something that the browser does in its own time, such as reading from storage. Returns it. */
export async function until(find, what = String(find)) {
  const deadline = realNow() + 10_000;
  for (;;) {
    const found = await find();
    if (found) return found;
    if (realNow() > deadline) failToFind(what);
    await new Promise((resolve) => realTimeout(resolve, 4));
  }
}
