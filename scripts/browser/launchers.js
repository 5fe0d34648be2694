import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { browserFlags, findBrowser, findProgram } from './find-browser.js';
import { WebKitLauncher } from './webkit-launcher.js';

/**
 * On a busy machine, the driver's 30 seconds may not do to bundle and load a test.
 *
 * @param {{context: import('puppeteer-core').BrowserContext}} browser
 */
async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultNavigationTimeout(120_000);
  return page;
}

/**
 * Smooth scrolling is off in each: it would go on into the next test, and move what that aims at.
 *
 * @type {Record<string, () => object>}
 */
const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({
      createPage,
      launchOptions: {
        executablePath: findBrowser(),
        // With its cache for Back, Chromium starts a new process for each test file.
        args: [...browserFlags, '--disable-smooth-scrolling', '--disable-back-forward-cache'],
      },
    }),
  firefox: () =>
    chromeLauncher({
      createPage,
      puppeteer: puppeteerCore,
      launchOptions: {
        browser: 'firefox',
        executablePath: findProgram('firefox-esr', 'firefox'),
        extraPrefsFirefox: { 'general.smoothScroll': false },
      },
    }),
  webkit() {
    findProgram('xvfb', 'Xvfb');
    findProgram('webkit2gtk-driver', 'WebKitWebDriver');
    return new WebKitLauncher();
  },
};

/**
 * What the driver of each browser can do beyond keys, mouse and viewport. A test that needs more is skipped there.
 *
 * @type {Record<string, string[]>}
 */
const CAPABILITIES = {
  Chrome: ['touch', 'media', 'audio', 'key-repeat'],
  Firefox: ['key-repeat'],
  WebKit: ['audio'],
};

/**
 * The test runner's launchers for names such as `chromium,webkit`.
 *
 * @param {string} names
 */
export function launchers(names) {
  return names.split(',').map((name) => {
    if (name in LAUNCHERS) return LAUNCHERS[name]();
    throw new Error(`BROWSERS names "${name}", but it takes only ${Object.keys(LAUNCHERS).join(', ')}.`);
  });
}

/** @returns {import('@web/test-runner').TestRunnerPlugin} */
export const capabilitiesPlugin = () => ({
  name: 'capabilities',
  executeCommand: ({ command, session }) =>
    command === 'capabilities' ? CAPABILITIES[session.browser.name] : undefined,
});
