import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { build as buildManual } from 'vitepress';
import { filesIn } from '../files.js';

/**
 * The site's files: the manual, and in its folder `demo` the pages and scripts that it shows.
 *
 * @returns {Promise<{fileName: string, code: Uint8Array}[]>}
 */
export async function site() {
  const outDir = mkdtempSync(join(tmpdir(), 'tetris-site-'));
  try {
    await buildManual('site', { outDir });
    await build({
      configFile: 'demo/vite.config.ts',
      logLevel: 'warn',
      build: { outDir: join(outDir, 'demo'), emptyOutDir: false },
    });
    return filesIn(outDir, '')
      .filter((path) => statSync(path).isFile())
      .map((path) => ({ fileName: path.replace(outDir, 'site'), code: readFileSync(path) }));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
