import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { comeAndGo, countCallbacks } from './in-page.js';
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

/** Runs in the page: waits for the reads that are under way, as a request to open takes its turn after theirs. */
async function storageAtRest() {
  for (const { name } of await indexedDB.databases()) {
    const { target } = await new Promise((resolve) => (indexedDB.open(name).onsuccess = resolve));
    target.result.close();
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

    // A first player brings the sound and a database, and shows that the counts can rise.
    await page.evaluate(countCallbacks);
    await player.playAndSave();
    await player.start();
    assert.ok((await callbacksIn(2000)) > 0);
    await page.evaluate(() => document.querySelector('tetris-app').remove());
    await page.evaluate(comeAndGo, 3);
    await player.wait(60_000);
    const before = await survivors(devtools);

    await page.evaluate(comeAndGo, 200);
    await page.evaluate(storageAtRest);
    assert.equal(await callbacksIn(60_000), 0);
    for (const [kind, count] of Object.entries(await survivors(devtools))) {
      // Lit keeps each template that it has shown once, and timing decides when that is. A leak would add 200.
      const allowance = ['HTMLElement', 'nodes'].includes(kind) ? 99 : 0;
      assert.ok(count <= before[kind] + allowance, `${kind}: ${before[kind]} before, ${count} after`);
    }

    await page.evaluate(() => void document.body.append(document.createElement('tetris-app')));
    assert.ok((await survivors(devtools)).listeners > before.listeners);
    assert.deepEqual(player.complaints, []);
  });
});
