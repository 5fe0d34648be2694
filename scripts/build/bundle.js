import { resolve } from 'node:path';
import { build } from 'vite';
import { messagesPlugin } from './messages-plugin.js';

const ENTRY = '\0entry';

/**
 * One minified file that holds these modules and all that they import, also by `import()`. It exports nothing.
 *
 * @param {string[]} modules
 * @param {'es' | 'iife'} [format]
 */
export function bundle(modules, format) {
  return bundleSource(modules.map((path) => `import ${JSON.stringify(resolve(path))};`).join(''), format);
}

/**
 * The same for an entry that is given as its source.
 *
 * @param {string} source
 * @param {'es' | 'iife'} format
 * @returns {Promise<{code: string, moduleIds: string[]}>}
 */
export async function bundleSource(source, format = 'es') {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      messagesPlugin(),
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    // A classic script has no `import.meta`, which zip.js reads only to find its workers.
    define: { 'process.env.NODE_ENV': '"production"', ...(format === 'iife' && { 'import.meta': '{}' }) },
    build: {
      target: 'es2022',
      write: false,
      // Vite insists on a name for a classic script. As the entry exports nothing, no global gets it.
      lib: { entry: 'unused', formats: [format], name: 'unused' },
      rolldownOptions: {
        input: ENTRY,
        output: { minify: true, comments: false, codeSplitting: false, strict: format === 'iife' },
      },
    },
  });
  return output[0];
}

/**
 * The code of one classic script, in ASCII, as such a script is read in the encoding of the page.
 *
 * @param {string} entry
 */
export async function bundleClassic(entry) {
  return inAscii((await bundle([entry], 'iife')).code);
}

/** @param {string} code */
export function inAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
