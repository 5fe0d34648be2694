/**
 * One command to the driver's session. It gives the value of the answer.
 *
 * @typedef {(method: string, path: string, body?: object) => Promise<any>} Request
 */

/** @typedef {{button?: keyof typeof BUTTONS}} ButtonOptions */

/**
 * WebDriver spells a key that prints nothing as a private character.
 *
 * @type {Record<string, string>}
 */
// prettier-ignore
const KEYS = {
  Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Shift: '\ue008', Control: '\ue009', Alt: '\ue00a',
  Escape: '\ue00c', Space: ' ', PageUp: '\ue00e', PageDown: '\ue00f', End: '\ue010', Home: '\ue011',
  ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015', Delete: '\ue017',
  Meta: '\ue03d',
};

/** @param {string} key */
function characterOf(key) {
  const character =
    KEYS[key.replace(/^(Shift|Control|Alt|Meta)Left$/, '$1')] ?? key.replace(/^(Key|Digit)/, '');
  if ([...character].length > 1) throw new Error(`Add the key "${key}" to ${import.meta.url}`);
  return key.startsWith('Key') ? character.toLowerCase() : character;
}

const BUTTONS = { left: 0, middle: 1, right: 2 };

/**
 * Runs in the browser.
 *
 * @param {string} src
 */
function openFrame(src) {
  const frame = Object.assign(document.createElement('iframe'), { src });
  frame.style = 'position: fixed; top: 0; left: 0; width: 800px; height: 600px; border: 0';
  document.body.append(frame);
  frame.contentWindow?.focus();
}

/**
 * Runs in the browser. Media queries follow a new size only when the next picture is drawn.
 *
 * @param {number} width
 * @param {number} height
 */
function resizeFrame(width, height) {
  const frame = /** @type {HTMLElement} */ (frames[0].frameElement);
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/**
 * As much of Puppeteer's page as the test runner's commands use, over WebDriver.
 * The runner's own WebDriver launcher can't hold a key down.
 *
 * @param {Request} request
 */
export function webDriverPage(request) {
  /** @param {string} script */
  const evaluate = (script) => request('POST', '/execute/sync', { script: `return ${script}`, args: [] });
  return {
    url: () => evaluate('frames[0].location.href'),
    /**
     * The window can't be as narrow as a phone, so the page is a frame in its corner.
     *
     * @param {string} url
     */
    async goto(url) {
      await request('POST', '/url', { url: new URL('/?mode=iframe', url).href });
      await evaluate(`(${openFrame})(${JSON.stringify(url)})`);
    },
    close: () => request('POST', '/url', { url: 'about:blank' }),
    /** @param {{width: number, height: number}} size */
    setViewport: ({ width, height }) => evaluate(`(${resizeFrame})(${width}, ${height})`),
    keyboard: keyboardOf(request, evaluate),
    mouse: mouseOf(request),
  };
}

/**
 * @param {Request} request
 * @param {(script: string) => Promise<unknown>} evaluate
 * @returns {Record<'down' | 'up' | 'press' | 'type', (keyOrText: string) => Promise<unknown>>}
 */
function keyboardOf(request, evaluate) {
  /** @param {object[]} actions */
  const perform = (actions) =>
    request('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  /** @type {(type: string, name: string) => object} */
  const key = (type, name) => ({ type, value: characterOf(name) });
  /** @param {string} name */
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  return {
    down: (name) => perform([key('keyDown', name)]),
    up: (name) => perform([key('keyUp', name)]),
    press: (name) => perform(stroke(name)),
    async type(text) {
      // The driver has only the keys of a US keyboard. Other letters are inserted, as Puppeteer does it.
      for (const [, typed, other] of text.matchAll(/([ -~]+)|([^])/gu)) {
        if (typed) await perform([...typed].flatMap(stroke));
        else await evaluate(`frames[0].document.execCommand('insertText', false, ${JSON.stringify(other)})`);
      }
    },
  };
}

/** @param {Request} request */
function mouseOf(request) {
  /** @param {object[]} actions */
  const perform = (actions) =>
    request('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  /** @type {(x: number, y: number) => object} */
  const to = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  /** @type {(type: string, options?: ButtonOptions) => object} */
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  return {
    /** @type {(x: number, y: number) => Promise<unknown>} */
    move: (x, y) => perform([to(x, y)]),
    /** @param {ButtonOptions} [options] */
    down: (options) => perform([button('pointerDown', options)]),
    /** @param {ButtonOptions} [options] */
    up: (options) => perform([button('pointerUp', options)]),
    /** @type {(x: number, y: number, options?: ButtonOptions) => Promise<unknown>} */
    click: (x, y, options) =>
      perform([to(x, y), button('pointerDown', options), button('pointerUp', options)]),
    reset: () => request('DELETE', '/actions'),
  };
}
