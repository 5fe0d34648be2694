import { resolve } from 'node:path';
import { build } from 'vite';
import { withShortNames } from './private-names.js';
import { shrinkPlugin } from './shrink-plugin.js';

const ENTRY = '\0entry';

/** An entry that runs these modules in order and exports nothing. */
const entryPlugin = (modules) => ({
  name: 'entry',
  resolveId: (id) => (id === ENTRY ? id : undefined),
  load: (id) =>
    id === ENTRY ? modules.map((path) => `import ${JSON.stringify(resolve(path))};`).join('') : undefined,
});

async function bundle(modules, format, output, options) {
  const [result] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [shrinkPlugin(), entryPlugin(modules)],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2022',
      write: false,
      // Vite insists on a name for a classic script. As the entry exports nothing, no global gets it.
      lib: { entry: modules.at(-1), formats: [format], name: 'unused' },
      rolldownOptions: { ...options, input: ENTRY, output: { minify: true, comments: false, ...output } },
    },
  });
  return result.output;
}

/**
 * The chunks of an ES module. All that loads at first is in one chunk, from which the lazy ones import.
 * The entry only points to it: a page may rename the entry or add `?v=2`, and the chunks still share one copy.
 */
export async function bundleModule(entry, name) {
  const output = {
    entryFileNames: `${name}-core-[hash:6].js`,
    // The core spells out the name of each chunk that it loads, so only the one that isn't ours gets a long one.
    chunkFileNames: (chunk) => `${name}-${chunk.name === 'dexie' ? 'dexie-' : ''}[hash:6].js`,
    hashCharacters: 'base36',
  };
  const split = (modules) => bundle(modules, 'es', output, { preserveEntrySignatures: 'allow-extension' });
  const coreOf = (chunks) => chunks.find(({ isEntry }) => isEntry);

  // Gzip does better when like stands with like, so a second pass puts the core's styles and its German together.
  const { moduleIds } = coreOf(await split([entry]));
  const alike = ['.styles.ts', '.de.ts'].flatMap((ending) => moduleIds.filter((id) => id.endsWith(ending)));
  const chunks = withShortNames(await split([...alike, entry]));

  const core = coreOf(chunks).fileName;
  return [
    { fileName: `${name}.js`, code: `import"./${core}";\n`, isEntry: true, imports: [core], moduleIds: [] },
    ...chunks,
  ];
}

/** The code of one classic script, in ASCII, as such a script is read in the encoding of the page. */
export async function bundleClassic(entry) {
  const [{ code }] = await bundle([entry], 'iife', { strict: true });
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
