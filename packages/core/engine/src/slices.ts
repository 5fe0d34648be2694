/** Lets the page draw and take input. Unlike a timer, it isn't slowed in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** A slice ends at whichever comes first. The count is for when a browser's clock is coarse. */
const SLICE = { milliseconds: 3, steps: 100 };

/**
 * Runs a generator in short slices, so that the page stays responsive. The generator yields wherever it may be interrupted.
 * The signal ends it, and rejects the promise with its reason.
 */
export async function inSlices<Value>(work: Generator<void, Value>, signal?: AbortSignal): Promise<Value> {
  while (true) {
    signal?.throwIfAborted();
    const end = performance.now() + SLICE.milliseconds;
    for (let steps = 0; steps < SLICE.steps && performance.now() < end; steps++) {
      const step = work.next();
      if (step.done) return step.value;
    }
    await nextTask();
  }
}
