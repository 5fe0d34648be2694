import { nextTask } from '@tetris-elements/page';

/** The milliseconds of work after which the page gets a turn. */
const SLICE = 8;

/** Runs work that yields wherever it may be interrupted, without blocking the page. */
export async function inSlices<Value>(work: Generator<void, Value>): Promise<Value> {
  for (let began = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE) continue;
    await nextTask();
    began = performance.now();
  }
}
