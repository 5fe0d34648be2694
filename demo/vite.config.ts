// The demo's plain pages, which the site shows in frames, and the scripts of the site's live examples.
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { scriptPlugin } from '../scripts/build/bundle.js';
import { studioPlugin } from '../scripts/build/studio.js';
import { filesIn } from '../scripts/files.js';
import { ENTRIES } from '../scripts/package/entries.js';

/** The manifest names the icon and the play page by relative URLs, so all three stay side by side. */
const BESIDE_PAGES = ['icon.svg', 'play.webmanifest'];

/** A live example names one of these, as a page names a drop-in. */
const SCRIPTS = ['tetris.js', 'course.js', 'emmet.js'].map((name) => resolve('demo', name));

const HEAD = `<meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="./icon.svg">
  <link rel="stylesheet" href="./shared/language.css">
  <script type="module" src="./shared/translate-page.js"></script>`;

const headPlugin: Plugin = {
  name: 'head',
  transformIndexHtml: { order: 'pre', handler: (page) => page.replace('<!-- head -->', HEAD) },
};

export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  cacheDir: resolve('node_modules/.vite/demo'),
  plugins: [headPlugin, studioPlugin(), scriptPlugin()],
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
  // A dependency that is found late makes Vite reload the page, even during a round.
  optimizeDeps: { entries: ['*.html', ...SCRIPTS] },
  build: {
    target: 'es2022',
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    license: { fileName: 'LICENSES.txt' },
    // The studio, with its code editor, is one chunk.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: {
      // Most of the time goes into bundling the studio's scripts, which is no reason for a warning.
      checks: { bundlerTimings: false },
      input: [...filesIn('demo', '.html').map((path) => resolve(path)), ...SCRIPTS],
      output: {
        entryFileNames: ({ facadeModuleId }) =>
          SCRIPTS.includes(resolve(facadeModuleId ?? '')) ? '[name].js' : 'assets/[name]-[hash].js',
        assetFileNames: ({ names: [name = ''] }) =>
          BESIDE_PAGES.includes(name) ? '[name][extname]' : 'assets/[name]-[hash][extname]',
      },
    },
  },
});
