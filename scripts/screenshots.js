// Regenerates the pictures in docs/images from the source.
import { launchBrowser, newStillPage } from './browser/launch.js';
import { bundleClassic } from './build/bundle.js';
import { singleFile } from './build/single-file.js';

const STACK = `
  L.........
  L.......I.
  LLT...OOI.
  OOTT..OOI.
  OOT.IIIII.
  IIIIOOTTT.
  LLLTOOLTT.
  LOOTTLLLT.
  IOOTIIIIT.
  IIIIOOTTT.
  TTTLOOLTL.
  LTLLLTLLL.`;

const browser = await launchBrowser();
try {
  const page = await newStillPage(browser, { viewport: { width: 800, height: 720 }, deviceScaleFactor: 2 });
  const body = singleFile(await bundleClassic('packages/app/src/all.ts'));
  // The page needs an origin for its storage. The route answers, so no request is sent.
  await page.route('**/*', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('http://localhost/');

  const app = page.locator('tetris-app');
  await app.evaluate((element, stack) => {
    Object.assign(element, { lang: 'en', seed: 'screenshot', queue: 'ITL', startBoard: stack });
  }, STACK);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.mouse.move(0, 0);

  // The I goes down the well for some points, and the T falls halfway.
  await app.evaluate(
    (element, actions) => {
      for (const action of actions) for (const type of ['press', 'release']) element.send({ type, action });
    },
    ['rotate-right', ...Array(5).fill('right'), 'hard-drop'],
  );
  await page.clock.runFor(5000);
  await page.screenshot({ path: 'docs/images/play.png', animations: 'disabled' });
} finally {
  await browser.close();
}
