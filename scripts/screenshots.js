// Builds, and regenerates docs/images from the build: a screenshot and a wireframe of each screen.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser, newStillPage } from './browser/launch.js';
import { outline, wireframe } from './sketches/wireframe.js';

execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
// Only now, since they play with the build's engine and bots.
const { SCENES } = await import('./sketches/scenes.js');
const { STUDIO_SCENES } = await import('./sketches/studio-scenes.js');

const LESSON =
  '<style>body { padding-top: 12px; background: #0a1920 }</style><tetris-lesson></tetris-lesson>';
const game = readFileSync('dist/tetris.html', 'utf8');
const PAGES = {
  app: game,
  lesson: game.replace(/<tetris-app[^]*?<\/tetris-app>/, LESSON),
  programming: readFileSync('dist/programming.html', 'utf8'),
  studio: readFileSync('dist/studio.html', 'utf8'),
};

const browser = await launchBrowser();
try {
  for (const [name, scene] of Object.entries({ ...SCENES, ...STUDIO_SCENES })) {
    const page = await open(scene);
    await scene.reach(page);
    await page.mouse.move(0, 0);
    await draw(page, name, scene.labels);
    await page.close();
  }
} finally {
  await browser.close();
}

async function open({
  shows = 'app',
  viewport = { width: 960, height: 720 },
  touch = false,
  hasRunningClock = false,
}) {
  const options = { viewport, locale: 'en', hasTouch: touch, isMobile: touch };
  // The solver, bots and a pupil's code need a clock that runs.
  const page = hasRunningClock
    ? await browser.newPage(options)
    : await newStillPage(browser, { ...options, deviceScaleFactor: 1.5 });
  // The page needs an origin for its storage. The route answers, so no request is sent.
  await page.route('http://localhost/', (route) =>
    route.fulfill({ body: PAGES[shows], contentType: 'text/html' }),
  );
  await page.goto('http://localhost/');
  await page
    .locator('tetris-app, tetris-lesson')
    .evaluateAll(([game]) => game?.send({ type: 'configure', settings: { lang: 'en', hint: false } }));
  return page;
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} name
 * @param {Record<string, string>} labels What the sketch says, by the selector of what it points to.
 */
async function draw(page, name, labels) {
  const boxes = [];
  for (const [selector, text] of Object.entries(labels)) {
    boxes.push({ box: await page.locator(selector).filter({ visible: true }).first().boundingBox(), text });
  }
  await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  writeFileSync(`docs/images/${name}.svg`, wireframe(`Sketch: ${name}`, await page.evaluate(outline), boxes));
}
