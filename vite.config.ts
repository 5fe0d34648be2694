import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { pagesPlugin } from './demo/site/pages-plugin.js';
import { scriptPlugin } from './scripts/build/bundle.js';
import { studioPlugin } from './scripts/build/studio.js';
import { filesIn } from './scripts/files.js';
import { ENTRIES } from './scripts/package/entries.js';

/** The manifest names the icon and the play page by relative URLs, so all three stay side by side. */
const BESIDE_PAGES = ['icon.svg', 'play.webmanifest'];

// The demo site. The library's own bundles are made by scripts/build.js.
export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  cacheDir: resolve('node_modules/.vite'),
  plugins: [pagesPlugin(), studioPlugin(), scriptPlugin()],
  // The pages import the library by its public names, as any project would, and get the sources.
  resolve: {
    alias: [
      ...Object.entries(ENTRIES).map(([name, source]) => ({
        find: new RegExp(name === 'index' ? '^tetris-elements$' : `^tetris-elements/${name}$`),
        replacement: resolve(source),
      })),
      { find: /^vue$/, replacement: 'vue/dist/vue.esm-bundler.js' }, // the build that compiles templates
    ],
  },
  define: {
    __VUE_OPTIONS_API__: false,
    __VUE_PROD_DEVTOOLS__: false,
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
  },
  build: {
    target: 'es2022',
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    // The studio, with its code editor, is one chunk.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: {
      input: filesIn('demo', '.html').map((path) => resolve(path)),
      output: {
        assetFileNames: ({ names: [name] }) =>
          BESIDE_PAGES.includes(name) ? '[name][extname]' : 'assets/[name]-[hash][extname]',
      },
    },
  },
});
