import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { botKit } from './bot-kit.js';
import { notices } from './notices.js';
import { singleFile } from './single-file.js';

/** @typedef {{script: string, licenses: string}} Script */
/** @typedef {Script & {course: Script, bots: object}} Library */

export const STUDIO = 'packages/apps/studio/src/main.ts';

/**
 * @param {Parameters<typeof notices>[0][number]} tetris The classic script.
 * @param {Parameters<typeof notices>[0][number]} course The classic script with every kind of task.
 * @returns {Library}
 */
export function libraryOf(tetris, course) {
  const [plain, withKinds] = [tetris, course].map((each) => ({
    script: each.code,
    licenses: notices([each]),
  }));
  return { ...plain, course: withKinds, bots: botKit() };
}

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
  const template = readFileSync(new URL('studio.html', import.meta.url), 'utf8');
  return singleFile(template, script).replace('<!-- %LIBRARY% -->', () => libraryTag(library));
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
