import { LOOP_REPORTER, REPORT_TYPE } from './messages.js';

/**
 * Tells the page the line of the loop that has repeated most often for the present request, since a worker that hangs
 * cannot be asked. A loop must double the last count to be sent, so there are few messages.
 */
export function watchLoops(): void {
  let most = 0;
  addEventListener('message', () => (most = 0), { capture: true });
  const report = (line: number, passes: number): void => {
    if (passes < 2 * most) return;
    most = passes;
    postMessage({ type: REPORT_TYPE, loopLine: line });
  };
  Object.assign(self, { [LOOP_REPORTER]: report });
}
