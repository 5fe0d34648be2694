import { readFile } from 'node:fs/promises';
import { basename, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { scriptModule } from '../build/bundle.js';

/**
 * In a bundle, `import.meta.url` would be the bundle's address. A test finds its fixtures by its own.
 *
 * @type {import('esbuild').Plugin}
 */
const ownAddresses = {
  name: 'own-addresses',
  setup(bundler) {
    bundler.onLoad({ filter: /(\.test|[\\/]test[\\/].*)\.ts$/ }, async ({ path }) => {
      const address = JSON.stringify(`/${relative('.', path).replaceAll('\\', '/')}`);
      const source = await readFile(path, 'utf8');
      return {
        contents: source.replaceAll('import.meta.url', `(location.origin + ${address})`),
        loader: 'ts',
      };
    });
  },
};

/** @type {Map<string, Promise<string>>} */
const scriptModules = new Map();

/**
 * Gives a test the workers' scripts that ship. Each is bundled once.
 *
 * @type {import('esbuild').Plugin}
 */
const scripts = {
  name: 'scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path),
      namespace: 'script',
    }));
    bundler.onLoad({ filter: /./, namespace: 'script' }, async ({ path }) => {
      if (!scriptModules.has(path)) scriptModules.set(path, scriptModule(path));
      return { contents: await scriptModules.get(path) };
    });
  },
};

/**
 * @param {string} path Its address on the test server.
 * @param {boolean} withMap
 * @returns {Promise<string>} The bundle, or its source map.
 */
async function bundle(path, withMap) {
  const outfile = `.${path}.js`;
  const { outputFiles } = await build({
    entryPoints: [`.${path}`],
    // Nothing is written, but the source map's paths are relative to this.
    outfile,
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // Without the `development` condition, Lit is the build that ships.
    conditions: ['production'],
    external: ['/__web-dev-server__web-socket.js'],
    define: { IS_QUICK_RUN: String(process.env.QUICK === 'true') },
    sourcemap: withMap && 'external',
    sourcesContent: false,
    plugins: [ownAddresses, scripts],
  });
  return outputFiles.find((file) => file.path.endsWith('.map') === withMap)?.text ?? '';
}

/**
 * Serves a TypeScript file together with all that it imports, as loading hundreds of modules one by one takes longer
 * than most tests do. The source map is made only when the runner asks for it, to report a failure.
 *
 * @returns {import('@web/test-runner').TestRunnerPlugin}
 */
export function bundlePlugin() {
  return {
    name: 'bundle',
    async serve({ path }) {
      if (path.endsWith('.ts.map')) return { body: await bundle(path.slice(0, -4), true), type: 'json' };
      if (!path.endsWith('.ts')) return undefined;
      return { body: `${await bundle(path, false)}//# sourceMappingURL=${basename(path)}.map`, type: 'js' };
    },
  };
}
