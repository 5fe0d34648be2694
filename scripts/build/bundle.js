import { resolve } from 'node:path';
import { build } from 'vite';

const ENTRY = '\0entry';

/**
 * An entry that runs these modules in order and exports nothing.
 *
 * @param {string[]} modules
 * @returns {import('vite').Plugin}
 */
const entryPlugin = (modules) => ({
  name: 'entry',
  resolveId: (id) => (id === ENTRY ? id : undefined),
  load: (id) =>
    id === ENTRY ? modules.map((path) => `import ${JSON.stringify(resolve(path))};`).join('') : undefined,
});

/**
 * One minified file that holds these modules and all that they import, also by `import()`.
 *
 * @param {string[]} modules
 * @param {'es' | 'iife'} format
 * @returns {Promise<{code: string, moduleIds: string[]}>}
 */
export async function bundle(modules, format = 'es') {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [entryPlugin(modules)],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2022',
      write: false,
      // Vite insists on a name for a classic script. As the entry exports nothing, no global gets it.
      lib: { entry: modules[0], formats: [format], name: 'unused' },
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
