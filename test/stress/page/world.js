// Takes from the page all that would make two runs of one seed differ: time, chance, and work still under way.
import sinon from './sinon.js';
import { below } from './chance.js';
import { journal } from './journal.js';

const TIMEOUT = 60_000;
const realTimeout = setTimeout.bind(window);
const realNow = Date.now;
const realFrame = requestAnimationFrame.bind(window);

export const clock = sinon.useFakeTimers({
  now: journal.time ?? new Date('2026-01-01T10:00'),
  toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'],
});

crypto.getRandomValues = (array) =>
  Object.assign(
    array,
    array.map(() => below(2 ** 32)),
  );
Math.random = () => below(2 ** 32) / 2 ** 32;

/** The browser's own would run out in real time. */
export const activation = { isActive: false };
Object.defineProperty(navigator, 'userActivation', { value: activation });

/** Lets `notice(result, self, args)` see each call of a method. */
export function spyOn(owner, name, notice) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    notice(result, this, args);
    return result;
  };
}

const pending = new Set();

function underWay(promise) {
  const done = () => pending.delete(promise);
  pending.add(promise);
  promise.then(done, done);
}

for (const [owner, ...names] of [
  [window, 'fetch'],
  [Response.prototype, 'blob', 'text', 'arrayBuffer'],
  [Blob.prototype, 'text', 'arrayBuffer'],
  [ReadableStreamDefaultReader.prototype, 'read'],
  [IDBFactory.prototype, 'databases'],
  [navigator.keyboard, 'getLayoutMap'],
]) {
  for (const name of names) spyOn(owner, name, underWay);
}

function untilLoaded(_, request) {
  pending.add(request);
  request.addEventListener('loadend', () => pending.delete(request));
}
spyOn(XMLHttpRequest.prototype, 'send', untilLoaded);
spyOn(FileReader.prototype, 'readAsText', untilLoaded);

// Each transaction has its own connection, so storage is at work until that is closed.
spyOn(IDBFactory.prototype, 'open', (request) => {
  pending.add(request);
  request.addEventListener('error', () => pending.delete(request));
  request.addEventListener('success', () => {
    pending.delete(request);
    pending.add(request.result);
  });
});
spyOn(IDBDatabase.prototype, 'close', (_, connection) => pending.delete(connection));

const channels = new Set();
window.BroadcastChannel = class extends BroadcastChannel {
  expected = 0;

  constructor(name) {
    super(name);
    channels.add(this);
    this.addEventListener('message', () => this.expected--);
  }

  postMessage(message) {
    super.postMessage(message);
    for (const other of channels) if (other !== this && other.name === this.name) other.expected++;
  }

  close() {
    super.close();
    channels.delete(this);
  }
};

const { port1, port2 } = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Lets elements render, and nothing else happen. */
export async function rendered() {
  for (let turns = 0; turns < 50; turns++) await null;
}

/** A picture, and with it the work of the browser's observers. */
export async function nextPicture() {
  await new Promise(realFrame);
  await nextTask();
}

/** How many slices of a search or a contest go into one wait. The rest meets the steps that follow. */
const SLICES_PER_WAIT = 20;
const slices = [];

/** Long work posts `null` to itself between its slices. The monkey decides when that arrives. */
window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    const post = this.port2.postMessage.bind(this.port2);
    this.port2.postMessage = (message, ...rest) =>
      message === null ? slices.push(() => this.port1.onmessage()) : post(message, ...rest);
  }
};

async function finishTransfers() {
  const deadline = realNow() + TIMEOUT;
  await nextTask();
  while (pending.size || [...channels].some(({ expected }) => expected > 0)) {
    if (realNow() > deadline) throw new Error(`Work never ends: ${[...pending].join(', ') || 'a broadcast'}`);
    await new Promise((resolve) => realTimeout(resolve));
  }
}

/** Waits until downloads, storage and rendering have nothing left to do. No time passes on `clock`. */
export async function settle() {
  await finishTransfers();
  for (let done = 0; done < SLICES_PER_WAIT && slices.length; done++) {
    slices.shift()();
    await finishTransfers();
  }
}

export async function pass(milliseconds) {
  clock.tick(milliseconds);
  await settle();
}

/**
 * Waits in real time for a worker, and throws the complaint if that takes too long.
 *
 * @param tick The milliseconds that pass on `clock` for each ten real ones. With 1, a busy machine makes no code late.
 */
export async function until(holds, complaint, tick = 1) {
  const deadline = realNow() + TIMEOUT;
  for (await settle(); !holds(); await pass(tick)) {
    if (realNow() > deadline) throw new Error(complaint);
    await new Promise((resolve) => realTimeout(resolve, 10));
  }
}
