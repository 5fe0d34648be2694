/**
 * Gives tests real fingers: `executeServerCommand('touch', {type, points})`.
 *
 * `type` is `touchStart`, `touchMove`, `touchEnd` or `touchCancel`, and `points` are `{x, y, id}`.
 * `touchEnd` lifts the fingers that it names, or all of them if it names none.
 */
export function touchPlugin() {
  const connections = new WeakMap();
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const page = session.browser.getPage(session.id);
      // The browser remembers the fingers that are down for each connection.
      if (!connections.has(page)) connections.set(page, page.createCDPSession());
      const devtools = await connections.get(page);
      const { type, points = [] } = payload;
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchCancel' ? [] : points,
      });
      return true;
    },
  };
}
