/** Lets a test turn forced colours on and off, which the runner's own `emulateMedia` cannot: `executeServerCommand('forced-colors', true)`. */
export function forcedColorsPlugin() {
  const connections = new WeakMap();
  return {
    name: 'forced-colors',
    async executeCommand({ command, payload, session }) {
      if (command !== 'forced-colors') return undefined;
      const page = session.browser.getPage(session.id);
      // The emulation lasts as long as the connection that asked for it.
      if (!connections.has(page)) connections.set(page, page.createCDPSession());
      const devtools = await connections.get(page);
      const features = payload ? [{ name: 'forced-colors', value: 'active' }] : [];
      await devtools.send('Emulation.setEmulatedMedia', { features });
      return true;
    },
  };
}
