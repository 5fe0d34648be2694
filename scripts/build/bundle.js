import { resolve } from 'node:path';
import { build } from 'vite';
import { shrinkPlugin } from './shrink-plugin.js';

async function bundle(entry, format, output, options) {
  const [result] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [shrinkPlugin(), importOnlyPlugin(entry)],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2022',
      write: false,
      // Vite insists on a name for a classic script. As the entry exports nothing, no global gets it.
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: { ...options, output: { minify: true, comments: false, ...output } },
    },
  });
  return result.output;
}

const IMPORT_ONLY = '\0import-only';

const importOnlyPlugin = (entry) => ({
  name: 'import-only',
  resolveId: (id) => (id === IMPORT_ONLY ? id : undefined),
  load: (id) => (id === IMPORT_ONLY ? `import ${JSON.stringify(resolve(entry))};` : undefined),
});

/**
 * The chunks of an ES module. All that loads at first is in one chunk, from which the lazy ones import.
 * The entry only points to it: a page may rename the entry or add `?v=2`, and the chunks still share one copy.
 */
export async function bundleModule(entry, name) {
  const output = { entryFileNames: `${name}-core-[hash].js`, chunkFileNames: `${name}-[name]-[hash].js` };
  const chunks = await bundle(entry, 'es', output, { preserveEntrySignatures: 'allow-extension' });
  const core = chunks.find(({ isEntry }) => isEntry).fileName;
  const code = `export*from"./${core}";\n`;
  return [{ fileName: `${name}.js`, code, isEntry: true, imports: [core], moduleIds: [] }, ...chunks];
}

/** The code of one classic script, in ASCII, as such a script is read in the encoding of the page. */
export async function bundleClassic(entry) {
  const [{ code }] = await bundle(entry, 'iife', { strict: true }, { input: IMPORT_ONLY });
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
