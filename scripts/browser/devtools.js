/** @import { CDPSession, Page } from 'puppeteer-core' */

/** @type {WeakMap<Page, Promise<CDPSession>>} */
const connections = new WeakMap();

/**
 * The connection to Chromium's developer tools for a test's page. It is kept, because an emulation and the fingers
 * that are down last only as long as the connection that asked for them.
 *
 * @param {{browser: object, id: string}} session
 */
export function devtoolsOf({ browser, id }) {
  const page = /** @type {import('@web/test-runner-chrome').ChromeLauncher} */ (browser).getPage(id);
  const connection = connections.get(page) ?? page.createCDPSession();
  connections.set(page, connection);
  return connection;
}
