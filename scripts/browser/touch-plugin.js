import { devtoolsOf } from './devtools.js';

/**
 * @typedef {object} Touch
 * @property {'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel'} type
 * @property {{x: number, y: number, id?: number}[]} [points]
 */

/**
 * Gives tests real fingers: `executeServerCommand('touch', {type, points})`.
 * `touchEnd` lifts the fingers that it names, or all of them if it names none.
 *
 * @returns {import('@web/test-runner').TestRunnerPlugin}
 */
export function touchPlugin() {
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const devtools = await devtoolsOf(session);
      const { type, points = [] } = /** @type {Touch} */ (payload);
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchCancel' ? [] : points,
      });
      return true;
    },
  };
}
