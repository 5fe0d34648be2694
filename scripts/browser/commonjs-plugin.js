import { bundleSource } from '../build/bundle.js';

/**
 * The dependencies that come as CommonJS alone, with the names that we import from each.
 *
 * @type {Record<string, string>}
 */
const NAMES = { 'tetris-fumen': 'decoder, encoder, Field', papaparse: 'default' };

const PREFIX = '/commonjs/';

/**
 * Serves each of them as a module, converted as the build converts it.
 *
 * @returns {import('@web/test-runner').TestRunnerPlugin}
 */
export function commonjsPlugin() {
  /** @type {Record<string, Promise<string>>} */
  const modules = {};
  return {
    name: 'commonjs',
    resolveImport: ({ source }) => (source in NAMES ? `${PREFIX}${source}.js` : undefined),
    serve({ path }) {
      const name = path.slice(PREFIX.length, -'.js'.length);
      return path.startsWith(PREFIX) ? (modules[name] ??= asModule(name)) : undefined;
    },
  };
}

/** @param {string} name */
async function asModule(name) {
  return (await bundleSource(`export { ${NAMES[name]} } from '${name}';`)).code;
}
