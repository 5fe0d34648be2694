import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesIn } from '../../scripts/files.js';
import { dist, MODULE, serveBuild } from '../e2e/site.js';

const text = (path) => readFileSync(path, 'utf8');
const page = (markup) =>
  `<!doctype html><html lang="de"><meta charset="utf-8"><link rel="icon" href="data:,">${markup}`;

// prettier-ignore
const PARTS = [
  'board', 'preview', 'score', 'controls', 'saves', 'highscores', 'settings', 'sound', 'announcer', 'result', 'stats',
  'opponent',
];

// The monkey comes before the game, because it must stop the clock before the game reads it.
// Transparent elements are laid out and take clicks as usual, but no time goes into painting them.
const monkeyTags = (name) =>
  `<style>body { opacity: 0 }</style><script type="module" src="${name}-monkey.js"></script>`;

/** The games can be moved to two other homes, and scrolled out of sight. */
const pageWith = (name, games, others = '', script = MODULE) =>
  page(`
    <main style="padding-bottom: 3000px">
      <div class="home" id="first" style="display: grid; grid-auto-flow: column; grid-auto-columns: 1fr">${games}</div>
      <div class="home" id="second"></div>
      <div class="home"></div>
      ${others}
    </main>
    ${monkeyTags(name)}${script}`);

const partTag = (name) => `<tetris-${name} class="part"></tetris-${name}>`;

const GAMES_PAGE = pageWith(
  'games',
  `<tetris-app id="app"></tetris-app>
  <tetris-game id="game">
    ${PARTS.map(partTag).join('')}
    <tetris-bot class="part" disabled></tetris-bot>
  </tetris-game>`,
  `<tetris-score class="part" for="game"></tetris-score>
  <tetris-replay id="replay"><tetris-board></tetris-board><tetris-score></tetris-score></tetris-replay>`,
);

const EMBED_PAGE = pageWith(
  'embed',
  `<tetris-app id="app" launcher></tetris-app>
  <tetris-game id="game">
    <tetris-layout>
      ${['board', 'preview', 'score', 'controls', 'opponent', 'stats', 'result'].map(partTag).join('')}
    </tetris-layout>
    <tetris-bot class="part" disabled></tetris-bot>
  </tetris-game>`,
);

const TASKS = [
  'start-board="XXX....XXX" queue="I" goal-lines="1"',
  'start-board="XXXX..XXXX/XXXX..XXXX" queue="OO" goal-feat="perfect-clear"',
  'rules="modern" start-board="XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX" queue="IOT" goal-feat="four"',
  'mode="marathon" seed="7b"',
  'mode="dig" rules="modern"',
];

/** Each task has its own piece limit, and that as its label. */
const taskTag = (attributes, index) =>
  `<tetris-task label="${index + 1}" piece-limit="${index + 1}" ${attributes}>Lies <em>das</em>.</tetris-task>`;

const LESSON_PAGE = pageWith(
  'lesson',
  `<tetris-lesson id="lesson" label="Affe">${TASKS.map(taskTag).join('')}</tetris-lesson>`,
);

const CODE_TASK = `function="points" examples='[{"args":[1],"returns":10},{"args":[3],"returns":30}]'`;
const BOT_TASK = `${TASKS[0]} piece-limit="1" rounds="2"`;

/** Each task has its kind as its label. */
const COURSE_PAGE = pageWith(
  'course',
  `<tetris-lesson id="lesson" label="Affe">
    <tetris-task kind="emmet" label="emmet" answer="ul>li*3" hint="Mit *.">Eine Liste.</tetris-task>
    <tetris-task kind="code" label="code" ${CODE_TASK} hint="Mal zehn.">Punkte.</tetris-task>
    <tetris-task kind="bot" label="bot" ${BOT_TASK}>Eine Reihe.</tetris-task>
    <tetris-task label="play" ${TASKS[0]} piece-limit="1">Eine Reihe.</tetris-task>
  </tetris-lesson>`,
  `<tetris-lab id="code" ${CODE_TASK}></tetris-lab><tetris-lab id="bot" ${BOT_TASK}></tetris-lab>`,
  '<script type="module" src="course.js"></script>',
);

const SAMPLES = [
  ...['lesson-v1', 'hand-in-v1', 'lesson-v4', 'hand-in-v3'].map(
    (name) => `packages/core/formats/test/${name}`,
  ),
  ...['lesson-v4-teacher', 'results-v1', 'results-v2', 'arena-v3'].map(
    (name) => `packages/apps/studio/test/${name}`,
  ),
  // A saved table of four pupils, of whom two share a place.
  'test/stress/tournament',
].map((name) => `${name}.json`);

/** The built page, with files to pick. Its script becomes a module, and so waits for the monkey's. */
function studioPage() {
  const samples = SAMPLES.map(
    (path) => `<script type="text/plain" class="sample" id="${basename(path)}">${text(path)}</script>`,
  );
  const tags = `${samples.join('')}${monkeyTags('studio')}<script type="module">`;
  return text(join(dist, 'studio.html')).replace('<script>', () => tags);
}

const helpers = () => ({
  ...Object.fromEntries(filesIn('test/stress/page', '.js').map((path) => [basename(path), text(path)])),
  'sinon.js': text('node_modules/sinon/pkg/sinon-esm.js'),
});

/** Serves the build and the monkeys. */
export function serveMonkey() {
  return serveBuild({
    // The monkey asks for files by any name, `__proto__` too.
    __proto__: null,
    ...helpers(),
    'de.xlf': text('xliff/de.xlf'),
    'games-monkey.html': GAMES_PAGE,
    'embed-monkey.html': EMBED_PAGE,
    'course-monkey.html': COURSE_PAGE,
    'lesson-monkey.html': LESSON_PAGE,
    'studio-monkey.html': studioPage(),
  });
}

export const serveSaver = () =>
  serveBuild({ ...helpers(), 'page.html': page(`<tetris-app></tetris-app>${MODULE}`) });
