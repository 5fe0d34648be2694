/** WebDriver spells a key that prints nothing as a private character. */
// prettier-ignore
const KEYS = {
  Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Shift: '\ue008', Control: '\ue009', Alt: '\ue00a',
  Escape: '\ue00c', Space: ' ', PageUp: '\ue00e', PageDown: '\ue00f', End: '\ue010', Home: '\ue011',
  ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015', Delete: '\ue017',
  Meta: '\ue03d',
};

function characterOf(key) {
  const character =
    KEYS[key.replace(/^(Shift|Control|Alt|Meta)Left$/, '$1')] ?? key.replace(/^(Key|Digit)/, '');
  if ([...character].length > 1) throw new Error(`Add the key "${key}" to ${import.meta.url}`);
  return key.startsWith('Key') ? character.toLowerCase() : character;
}

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** Runs in the browser. */
function openFrame(src) {
  const frame = Object.assign(document.createElement('iframe'), { src });
  frame.style = 'position: fixed; top: 0; left: 0; width: 800px; height: 600px; border: 0';
  document.body.append(frame);
  frame.contentWindow.focus();
}

/** Runs in the browser. Media queries follow a new size only when the next picture is drawn. */
function resizeFrame(width, height) {
  Object.assign(frames[0].frameElement.style, { width: `${width}px`, height: `${height}px` });
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/**
 * As much of Puppeteer's page as the test runner's commands use, over WebDriver.
 * The runner's own WebDriver launcher can't hold a key down.
 */
export function webDriverPage(request) {
  const perform = (source, actions) => request('POST', '/actions', { actions: [{ ...source, actions }] });
  const keys = (...actions) => perform({ type: 'key', id: 'keyboard' }, actions);
  const pointer = (...actions) => perform({ type: 'pointer', id: 'mouse' }, actions);
  const key = (type, name) => ({ type, value: characterOf(name) });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const to = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  const evaluate = (script) => request('POST', '/execute/sync', { script: `return ${script}`, args: [] });

  return {
    url: () => evaluate('frames[0].location.href'),
    // The window can't be as narrow as a phone, so the page is a frame in its corner.
    async goto(url) {
      await request('POST', '/url', { url: new URL('/?mode=iframe', url).href });
      await evaluate(`(${openFrame})(${JSON.stringify(url)})`);
    },
    close: () => request('POST', '/url', { url: 'about:blank' }),
    keyboard: {
      down: (name) => keys(key('keyDown', name)),
      up: (name) => keys(key('keyUp', name)),
      press: (name) => keys(...stroke(name)),
      async type(text) {
        // The driver has only the keys of a US keyboard. Other letters are inserted, as Puppeteer does it.
        for (const [, typed, other] of text.matchAll(/([ -~]+)|([^])/gu)) {
          if (typed) await keys(...[...typed].flatMap(stroke));
          else
            await evaluate(`frames[0].document.execCommand('insertText', false, ${JSON.stringify(other)})`);
        }
      },
    },
    mouse: {
      move: (x, y) => pointer(to(x, y)),
      down: (options) => pointer(button('pointerDown', options)),
      up: (options) => pointer(button('pointerUp', options)),
      click: (x, y, options) =>
        pointer(to(x, y), button('pointerDown', options), button('pointerUp', options)),
      reset: () => request('DELETE', '/actions'),
    },
    setViewport: ({ width, height }) => evaluate(`(${resizeFrame})(${width}, ${height})`),
  };
}
