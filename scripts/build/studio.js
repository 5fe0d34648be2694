import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { singleFile } from './single-file.js';

/** @typedef {{script: string, licenses: string, bots: object}} Library */

export const STUDIO = 'packages/apps/studio/src/main.ts';

/**
 * What the studio puts into its hand-outs and its bots' workers, as data that no browser runs. See its `library.ts`.
 *
 * @param {Library} library
 */
function libraryTag(library) {
  const json = JSON.stringify(library).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="tetris-library">${json}</script>`;
}

/**
 * The page that holds the whole studio.
 *
 * @param {string} script
 * @param {Library} library
 */
export function studioFile(script, library) {
  return singleFile(script, 'studio.html').replace('<!-- %LIBRARY% -->', () => libraryTag(library));
}

/**
 * In a process of its own, since within the dev server Vite would bundle Lit's development build.
 *
 * @returns {Promise<Library>}
 */
async function bundleLibrary() {
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/build/print-library.js'], {
    env: { ...process.env, NODE_ENV: 'production' },
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}

/**
 * Gives the library to the demo's page that shows the studio. It is bundled once, when it is first needed.
 *
 * @returns {import('vite').Plugin}
 */
export function studioPlugin() {
  /** @type {Promise<Library> | undefined} */
  let library;
  return {
    name: 'studio',
    handleHotUpdate() {
      library = undefined;
    },
    async transformIndexHtml(page) {
      if (!page.includes('<tetris-studio')) return page;
      const tag = libraryTag(await (library ??= bundleLibrary()));
      return page.replace('</tetris-studio>', (end) => end + tag);
    },
  };
}
