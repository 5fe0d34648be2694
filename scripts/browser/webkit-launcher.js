import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.js';
import { webDriverPage } from './webdriver-page.js';

/** Runs the element tests in WebKitGTK. It has no headless mode, so it gets an invisible screen of its own. */
export class WebKitLauncher {
  name = 'WebKit';
  // The runner's commands for keys, mouse and viewport then use `getPage`.
  type = 'puppeteer';

  /** @type {import('node:child_process').ChildProcess[]} */
  #processes = [];
  /** @type {Set<string>} */
  #sessions = new Set();
  /** @type {Promise<void> | undefined} */
  #opening;
  /** @type {ReturnType<typeof webDriverPage> | undefined} */
  #page;
  /** @type {import('./webdriver-page.js').Request | undefined} */
  #request;

  /**
   * @param {string} id
   * @param {string} url
   */
  async startSession(id, url) {
    this.#sessions.add(id);
    await (this.#opening ??= this.#open());
    await this.#page?.goto(url);
  }

  /** @param {string} id */
  async stopSession(id) {
    await this.#page?.close();
    this.#sessions.delete(id);
    return {};
  }

  async stop() {
    // Ending the session closes the browser. If that has crashed, its driver and screen must still go.
    await this.#request?.('DELETE', '').catch(() => {});
    for (const child of this.#processes.splice(0)) child.kill();
  }

  /** @param {string} id */
  isActive(id) {
    return this.#sessions.has(id);
  }

  getPage() {
    return this.#page;
  }

  getBrowserUrl() {
    return this.#page?.url();
  }

  async #open() {
    const screen = await this.#run('Xvfb', '-displayfd 1 -nolisten tcp -screen 0 2000x1400x24');
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    await this.#run('WebKitWebDriver', `--host=127.0.0.1 --port=${port}`, {
      DISPLAY: `:${parseInt(display)}`,
      GDK_BACKEND: 'x11',
      // Painting through an emulated graphics card is several times slower.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    });
    const driver = `http://127.0.0.1:${port}`;
    // The driver doesn't say when it listens. The runner's start timeout ends this wait.
    while (!(await fetch(`${driver}/status`).catch(() => null))) await sleep(50);
    const { sessionId } = await request('POST', `${driver}/session`, {
      capabilities: {
        alwaysMatch: {
          'webkitgtk:browserOptions': {
            // A page in the cache for Back keeps its open transaction, which would block the next test file's.
            args: ['--automation', '--enable-smooth-scrolling=false', '--enable-page-cache=false'],
          },
        },
      },
    });
    this.#request = (method, path, body) => request(method, `${driver}/session/${sessionId}${path}`, body);
    await this.#request('POST', '/window/rect', { width: 1950, height: 1350 });
    this.#page = webDriverPage(this.#request);
  }

  /**
   * @param {string} program
   * @param {string} options
   * @param {Record<string, string>} [env]
   */
  async #run(program, options, env) {
    const child = spawn(program, options.split(' '), {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.#processes.unshift(child);
    await once(child, 'spawn');
    child.stdout.on('data', () => {});
    return child;
  }
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit refused ${method} ${url}: ${value.error} ${value.message}`);
  return value;
}
