import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port that the system picked, so that test runs started at the same moment don't choose the same one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
