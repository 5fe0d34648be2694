import { botKitPlugin } from './scripts/browser/bot-kit-plugin.js';
import { bundlePlugin } from './scripts/browser/bundle-plugin.js';
import { forcedColorsPlugin } from './scripts/browser/forced-colors-plugin.js';
import { freePort } from './scripts/browser/free-port.js';
import { capabilitiesPlugin, launchers } from './scripts/browser/launchers.js';
import { touchPlugin } from './scripts/browser/touch-plugin.js';
import { elementTests } from './scripts/test/element-files.js';

export default {
  files: elementTests(),
  // Tests use the real focus and keyboard, and a browser has only one of each.
  concurrency: 1,
  // Spelled in lower case, this name makes the runner listen on every interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  browsers: launchers(process.env.BROWSERS ?? 'chromium'),
  concurrentBrowsers: 1,
  // The commands for keys, mouse, viewport and media are built into the runner.
  plugins: [bundlePlugin(), touchPlugin(), forcedColorsPlugin(), capabilitiesPlugin(), botKitPlugin()],
  // Generous, so that a busy machine fails no test. Speed is the benchmark's business.
  testFramework: { config: { timeout: 20_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
};
