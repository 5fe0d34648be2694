import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { shrinkPlugin } from './scripts/build/shrink-plugin.js';
import { filesIn } from './scripts/files.js';

// The demo site. The library's own bundles are made by scripts/build.js.
export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  cacheDir: resolve('node_modules/.vite'),
  plugins: [shrinkPlugin()],
  // A page's `../packages/…` reaches the dev server as `/packages/…`, which lies outside its root.
  resolve: { alias: { '/packages': resolve('packages') } },
  build: {
    target: 'es2022',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: filesIn('demo', '.html').map((path) => resolve(path)) },
  },
});
