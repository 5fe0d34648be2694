import sinon from 'sinon';
import { passTime, stopClock, until } from '../../../../test/harness/index.js';
import { LIMITS } from '../src/run/limits.js';

/** Starts a run with the clock stopped, and lets its time run out once it has printed a line. */
export async function timeOutAfterPrinting(line, start) {
  stopClock();
  const received = sinon.spy(MessageEvent.prototype, 'data', ['get']).get;
  const running = start();
  await until(() => received.returnValues.some((data) => data?.message?.text === `${line}\n`), 'the output');
  passTime(LIMITS.time);
  return running;
}
