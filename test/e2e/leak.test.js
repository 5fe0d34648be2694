import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MODULE, useSite } from './site.js';

const KINDS = [
  'HTMLElement',
  'MutationObserver',
  'ResizeObserver',
  'IntersectionObserver',
  'BroadcastChannel',
  'IDBDatabase',
  'AudioContext',
];

/** How many nodes, listeners and objects of each kind survive a garbage collection. */
async function survivors(devtools) {
  // An element and its script object keep each other for one more collection.
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const counts = {};
  for (const kind of KINDS) {
    const objectGroup = 'survivors';
    const { result } = await devtools.send('Runtime.evaluate', {
      expression: `${kind}.prototype`,
      objectGroup,
    });
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup,
    });
    counts[kind] = Number(/\d+/.exec(objects.description)[0]);
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  }
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { ...counts, nodes, listeners: jsEventListeners };
}

/** Runs in the page: notes in `window.callbacks` how often a timer or frame callback has run. */
function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original((...args) => (window.callbacks++, callback(...args)), ...rest);
  }
}

/** Runs in the page: adds apps one by one, and removes each in the middle of a round, with a key held. */
async function comeAndGo(times) {
  const nextTask = () => scheduler.postTask(() => {});
  for (let done = 0; done < times; done++) {
    const app = document.body.appendChild(document.createElement('tetris-app'));
    app.mode = 'sprint';
    await nextTask();
    app.send({ type: 'start' });
    for (const action of ['hard-drop', 'left']) app.send({ type: 'press', action });
    do await nextTask();
    while (!app.shadowRoot.querySelector('tetris-controls'));
    if (app.state.status !== 'playing') throw new Error(`The app is ${app.state.status}.`);
    app.remove();
  }
}

describe('an app that comes and goes', () => {
  const open = useSite();

  it('leak: after 200 mounts and removals no timers, listeners, observers or elements remain', async () => {
    const player = await open(`${MODULE}<tetris-app></tetris-app>`);
    const { page } = player;
    const devtools = await page.context().newCDPSession(page);
    const callbacksIn = async (milliseconds) => {
      await page.evaluate(() => (window.callbacks = 0));
      await player.wait(milliseconds);
      return page.evaluate(() => window.callbacks);
    };

    // A first player brings the lazy chunks, the sound and a database, and shows that the counts can rise.
    await page.evaluate(countCallbacks);
    await player.playAndSave();
    await player.start();
    assert.ok((await callbacksIn(2000)) > 0);
    await page.evaluate(() => document.querySelector('tetris-app').remove());
    await page.evaluate(comeAndGo, 3);
    await player.wait(60_000);
    const before = await survivors(devtools);

    await page.evaluate(comeAndGo, 200);
    assert.equal(await callbacksIn(60_000), 0);
    for (const [kind, count] of Object.entries(await survivors(devtools))) {
      assert.ok(count <= before[kind], `${kind}: ${before[kind]} before, ${count} after`);
    }

    await page.evaluate(() => void document.body.append(document.createElement('tetris-app')));
    assert.ok((await survivors(devtools)).listeners > before.listeners);
    assert.deepEqual(player.complaints, []);
  });
});
