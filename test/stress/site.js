import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { filesIn } from '../../scripts/files.js';
import { MODULE, serveBuild } from '../e2e/site.js';

const text = (path) => readFileSync(path, 'utf8');
const page = (markup) => `<!doctype html><html lang="de"><meta charset="utf-8">${markup}`;

const PARTS = 'board preview score controls saves highscores settings sound announcer result stats'.split(
  ' ',
);

// The monkey comes first, because it must stop the clock before the game reads it.
// Transparent elements are laid out and take clicks as usual, but no time goes into painting them.
const MONKEY_PAGE = page(`
  <style>body { opacity: 0 }</style>
  <div class="home" id="first" style="display: grid; grid-template-columns: 1fr 1fr">
    <tetris-app id="app"></tetris-app>
    <tetris-game id="game">
      ${PARTS.map((name) => `<tetris-${name} class="part"></tetris-${name}>`).join('')}
    </tetris-game>
  </div>
  <div class="home" id="second"></div>
  <div class="home"></div>
  <tetris-score class="part" for="game"></tetris-score>
  <tetris-replay id="replay"><tetris-board></tetris-board><tetris-score></tetris-score></tetris-replay>
  <script type="module" src="monkey.js"></script>
  ${MODULE}`);

const helpers = () =>
  Object.fromEntries(filesIn('test/stress/page', '.js').map((path) => [basename(path), text(path)]));

/** Serves the build and the monkey. */
export function serveMonkey() {
  return serveBuild({
    // The monkey asks for files by any name, `__proto__` too.
    __proto__: null,
    ...helpers(),
    'sinon.js': text('node_modules/sinon/pkg/sinon-esm.js'),
    'de.xlf': text('xliff/de.xlf'),
    'page.html': MONKEY_PAGE,
  });
}

export const serveSaver = () =>
  serveBuild({ ...helpers(), 'page.html': page(`<tetris-app></tetris-app>${MODULE}`) });
