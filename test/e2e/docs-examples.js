import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { compileScript, parse } from 'vue/compiler-sfc';
import { dist } from './site.js';

/** Each fenced block of a manual page, with the heading above it. */
export function examplesIn(file) {
  const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  let heading;
  return [...text.matchAll(/^#+ ([^\n]+)|^ *```(\w*)\n(.*?)^ *```/gms)].flatMap(
    ([, title, language, code]) => {
      heading = title ?? heading;
      return title ? [] : { file, heading, language, code };
    },
  );
}

const LIBRARY = '<script type="module" src="tetris.js"></script>';
const APP = '<tetris-app></tetris-app>';
const SCRIPT = '<script type="module" src="example.js"></script>';

const page = (head, body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Example</title>
  <link rel="icon" href="demo/icon.svg">${head}${body}`;

/** Bundles `main` as a user's project would, with the built package and the example as its imports. */
async function bundle(main, extension, example) {
  const modules = {
    [join(process.cwd(), 'main.js')]: main,
    [join(process.cwd(), `example.${extension}`)]: example,
  };
  const idOf = (name) => Object.keys(modules).find((id) => id.endsWith(name.replace('./', '')));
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
          return /^\.\/(main|example)\.jsx?$/.test(name) ? idOf(name) : undefined;
        },
        load: (id) => modules[id],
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

/** For each language, the page and the script that run an example. They add only what the example leaves out. */
export const RUNNERS = {
  html: (code) => ({ html: page(/<iframe|(tetris|classic|emmet)\.js/.test(code) ? '' : LIBRARY, code) }),
  css: (code) => ({ html: page(`${LIBRARY}<style>${code}</style>`, APP) }),
  js: async (code) => ({
    html: page((code.includes("import 'tetris-elements") ? '' : LIBRARY) + SCRIPT, APP),
    script: await bundle("import './example.js';", 'js', code),
  }),
  jsx: async (code) => ({
    html: page(SCRIPT, '<main></main>'),
    script: await bundle(REACT_MAIN, 'jsx', code),
  }),
  vue: async (code) => ({
    html: page(SCRIPT, '<main></main>'),
    script: await bundle(VUE_MAIN, 'js', compileVue(code)),
  }),
};
