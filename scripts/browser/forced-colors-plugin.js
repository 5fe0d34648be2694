import { devtoolsOf } from './devtools.js';

/**
 * Lets a test turn forced colours on and off, which the runner's own `emulateMedia` cannot:
 * `executeServerCommand('forced-colors', true)`.
 *
 * @returns {import('@web/test-runner').TestRunnerPlugin<boolean>}
 */
export function forcedColorsPlugin() {
  return {
    name: 'forced-colors',
    async executeCommand({ command, payload, session }) {
      if (command !== 'forced-colors') return undefined;
      const devtools = await devtoolsOf(session);
      const features = payload ? [{ name: 'forced-colors', value: 'active' }] : [];
      await devtools.send('Emulation.setEmulatedMedia', { features });
      return true;
    },
  };
}
