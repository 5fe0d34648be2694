import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { build as buildManual } from 'vitepress';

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
    return readdirSync(outDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((path) => ({
        fileName: `site/${relative(outDir, path).replaceAll('\\', '/')}`,
        code: readFileSync(path),
      }));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
