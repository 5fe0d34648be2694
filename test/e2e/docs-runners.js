// Turns an example into a page that a browser can open.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compile } from 'svelte/compiler';
import { build } from 'vite';
import { compileScript, parse } from 'vue/compiler-sfc';
import { dist } from './site.js';

export const LIBRARY = '<script type="module" src="tetris.js"></script>';
const APP = '<tetris-app></tetris-app>';
export const SCRIPT = '<script type="module" src="example.js"></script>';

export const pageOf = (
  head,
  body,
) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Example</title>
  <link rel="icon" href="site/demo/icon.svg">${head}${body}`;

/** Bundles `main.js` as a user's project would, from these `{name: code}` files and the built package. */
export async function bundle(files) {
  const modules = new Map(Object.entries(files).map(([name, code]) => [resolve(name), code]));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    // A build that lies outside the project takes the package's dependencies from here.
    resolve: { dedupe: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies) },
    plugins: [
      {
        name: 'example',
        enforce: 'pre',
        resolveId(name) {
          const entry = /^tetris-elements(?:\/(.+))?$/.exec(name);
          if (entry) return join(dist, 'lib', `${entry[1] ?? 'index'}.js`);
          return modules.has(resolve(name)) ? resolve(name) : undefined;
        },
        load: (id) => modules.get(id),
      },
    ],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: './main.js', output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

function compileVue(code) {
  const isCustomElement = (tag) => tag.startsWith('tetris-');
  const { descriptor } = parse(code, { templateParseOptions: { isCustomElement } });
  return compileScript(descriptor, { id: 'example', inlineTemplate: true }).content;
}

const REACT_MAIN = `import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  import Example from './example.jsx';
  createRoot(document.querySelector('main')).render(createElement(Example));`;

const VUE_MAIN = `import { createApp } from 'vue';
  import Example from './example.js';
  createApp(Example).mount('main');`;

const SVELTE_MAIN = `import { mount } from 'svelte';
  import Example from './example.js';
  mount(Example, { target: document.querySelector('main') });`;

/**
 * For each language, the page and the script that run an example. They add only what the example leaves out: a
 * style sheet or a script gets the markup that it is given, else an app.
 */
export const RUNNERS = {
  html: (code) => ({
    html: pageOf(/<iframe|(tetris|classic|emmet|course)\.js/.test(code) ? '' : LIBRARY, code),
  }),
  css: (code, markup = APP) => ({ html: pageOf(`${LIBRARY}<style>${code}</style>`, markup) }),
  js: (code, markup = APP) => ({ html: pageOf(LIBRARY, markup + SCRIPT), script: code }),
  jsx: async (code) => ({
    html: pageOf(SCRIPT, '<main></main>'),
    script: await bundle({ 'main.js': REACT_MAIN, 'example.jsx': code }),
  }),
  vue: async (code) => ({
    html: pageOf(SCRIPT, '<main></main>'),
    script: await bundle({ 'main.js': VUE_MAIN, 'example.js': compileVue(code) }),
  }),
  svelte: async (code) => ({
    html: pageOf(SCRIPT, '<main></main>'),
    script: await bundle({ 'main.js': SVELTE_MAIN, 'example.js': compile(code, {}).js.code }),
  }),
};
