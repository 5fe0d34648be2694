import { resolve } from 'node:path';
import MagicString from 'magic-string';
import { build } from 'vite';
import { messagesPlugin } from './messages-plugin.js';
import { sourcePathInMap } from './source-maps.js';
import { stylesPlugin } from './styles-plugin.js';

const ENTRY = '\0entry';

/**
 * One minified file that holds these modules and all that they import, also by `import()`. It exports nothing.
 *
 * @param {string[]} modules
 * @param {'es' | 'iife'} [format] `iife` gives a classic script.
 */
export function bundle(modules, format) {
  return bundleSource(modules.map((path) => `import ${JSON.stringify(resolve(path))};`).join(''), format);
}

/**
 * The same for an entry that is given as its source. A module keeps the exports of that entry.
 *
 * @param {string} source
 * @param {'es' | 'iife'} format
 * @param {{withMap?: boolean, banner?: string}} [options]
 * @returns {Promise<import('vite').Rolldown.OutputChunk>}
 */
export async function bundleSource(source, format = 'es', { withMap = false, banner } = {}) {
  const isClassic = format === 'iife';
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      messagesPlugin(),
      stylesPlugin(),
      scriptPlugin(),
      isClassic && asciiPlugin(),
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    // A classic script has no `import.meta`, which zip.js reads only to find its workers.
    define: { 'process.env.NODE_ENV': '"production"', ...(isClassic && { 'import.meta': '{}' }) },
    build: {
      target: 'es2022',
      write: false,
      sourcemap: withMap && 'hidden',
      // Vite insists on a name for a classic script. As its entry exports nothing, no global gets it.
      lib: { entry: 'unused', formats: [format], name: 'unused' },
      rolldownOptions: {
        input: ENTRY,
        output: {
          minify: { compress: true, mangle: true, codegen: { asciiOnly: isClassic } },
          comments: false,
          postBanner: banner,
          codeSplitting: false,
          strict: isClassic,
          sourcemapPathTransform: sourcePathInMap,
        },
      },
    },
  });
  return output[0];
}

/**
 * The module behind `import script from './worker.ts?script'`. A page on `file://` and a sandboxed frame can start a
 * worker only from its text.
 *
 * @param {string} path
 */
export async function scriptModule(path) {
  const { code } = await bundle([path.replace(/\?script$/, '')], 'iife');
  return `export default ${JSON.stringify(code)};`;
}

/** @returns {import('vite').Plugin} */
export function scriptPlugin() {
  return {
    name: 'script',
    enforce: 'pre',
    load: { filter: { id: /\.ts\?script$/ }, handler: scriptModule },
  };
}

/**
 * A classic script is read in the encoding of the page, so it must be ASCII. The minifier's `asciiOnly` leaves tagged
 * templates as they are, and this plugin escapes them before.
 *
 * @returns {import('vite').Plugin}
 */
function asciiPlugin() {
  /** @param {string} unit */
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii',
    renderChunk(code) {
      const text = new MagicString(code).replace(/[\u0080-\uffff]/g, escape);
      return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
    },
  };
}
