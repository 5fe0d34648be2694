// Runs the example server as a user would: copied into a project that has the built package.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'node:test';
import { dist } from './site.js';

/** Gives each test of the enclosing suite a new project, and a server that it can start and stop. */
export function useChallengeServer() {
  let child;
  const server = {
    /** Starts the server, or restarts it on its port. Its clock stands at `time`. */
    async start(time) {
      await server.stop();
      const clock = `data:text/javascript,Date.now = () => ${Date.parse(time)}`;
      child = spawn(process.execPath, ['--import', clock, 'server.js'], {
        cwd: server.folder,
        env: { ...process.env, LISTEN: '', SCORES: '', PORT: server.url ? new URL(server.url).port : '0' },
      });
      child.stderr.on('data', (text) => (server.errors += text));
      const [line] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) }).catch(() =>
        assert.fail(`The server did not start. ${server.errors}`),
      );
      [server.url] = /http\S+/.exec(line);
    },
    async stop() {
      if (child?.kill()) await once(child, 'exit');
      child = undefined;
    },
  };

  beforeEach(() => {
    const folder = mkdtempSync(join(tmpdir(), 'challenge-server-'));
    Object.assign(server, { folder, url: undefined, errors: '' });
    const installed = join(folder, 'node_modules/tetris-elements');
    cpSync('examples/challenge-server', folder, { recursive: true });
    cpSync('package.json', join(installed, 'package.json'));
    symlinkSync(dist, join(installed, 'dist'), 'junction');
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  });
  afterEach(async () => {
    await server.stop();
    rmSync(server.folder, { recursive: true });
  });
  return server;
}
