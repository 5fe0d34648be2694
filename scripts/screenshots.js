// Regenerates docs/images from the source: a screenshot and a wireframe of each screen, and the studio's picture.
import { writeFileSync } from 'node:fs';
import { launchBrowser, newStillPage } from './browser/launch.js';
import { bundleClassic } from './build/bundle.js';
import { singleFile } from './build/single-file.js';
import { STUDIO } from './build/studio.js';
import { SCENES } from './sketches/scenes.js';
import { outline, wireframe } from './sketches/wireframe.js';

const game = singleFile(await bundleClassic('packages/app/src/all.ts'));
const browser = await launchBrowser();
try {
  for (const [name, { viewport, touch = false, reach, labels }] of Object.entries(SCENES)) {
    const page = await newStillPage(browser, {
      viewport: viewport ?? { width: 960, height: 720 },
      deviceScaleFactor: 1.5,
      hasTouch: touch,
      isMobile: touch,
    });
    await show(page, game);
    await page
      .locator('tetris-app')
      .evaluate((app) => app.send({ type: 'configure', settings: { lang: 'en', hint: false } }));
    await reach(page);
    await page.mouse.move(0, 0);

    const marked = Object.entries(labels).map(([selector, text]) => [
      page.locator(selector).filter({ visible: true }).first(),
      text,
    ]);
    for (const [locator] of marked) await locator.waitFor();
    await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
    const boxes = await Promise.all(
      marked.map(async ([locator, text]) => ({ box: await locator.boundingBox(), text })),
    );
    writeFileSync(
      `docs/images/${name}.svg`,
      wireframe(`Sketch: ${name}`, await page.evaluate(outline), boxes),
    );
    await page.close();
  }
  await pictureOfStudio();
} finally {
  await browser.close();
}

/**
 * The page needs an origin for its storage. The route answers, so no request is sent.
 *
 * @param {import('playwright-core').Page} page
 * @param {string} body
 */
async function show(page, body) {
  await page.route('**/*', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('http://localhost/');
}

async function pictureOfStudio() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  await show(page, singleFile(await bundleClassic(STUDIO), 'studio.html'));
  await page.getByRole('button', { name: 'Copy the course' }).click();
  await page.getByRole('button', { name: 'T-spin double' }).click();
  await page.getByText('Checking…').first().waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/studio.png' });
}
