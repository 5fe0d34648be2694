import { build } from 'vite';
import { scriptPlugin } from '../build/bundle.js';
import { messagesPlugin } from '../build/messages-plugin.js';
import { sourcePathInMap } from '../build/source-maps.js';
import { stylesPlugin } from '../build/styles-plugin.js';
import { ENTRIES, isDependency } from './entries.js';

/** The entries for bundlers. They are built together, so that any two share the code that they both need. */
export async function library() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [messagesPlugin(), stylesPlugin(), scriptPlugin()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2022',
      write: false,
      minify: false,
      sourcemap: true,
      lib: { entry: ENTRIES, formats: ['es'] },
      rolldownOptions: {
        external: isDependency,
        output: {
          entryFileNames: 'lib/[name].js',
          chunkFileNames: 'lib/chunks/[name]-[hash].js',
          sourcemapPathTransform: sourcePathInMap,
        },
      },
    },
  });
  // A script has `code`, and its map has `source`.
  return output.map(({ fileName, code, source }) => ({ fileName, code: code ?? source }));
}
