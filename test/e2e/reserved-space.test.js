import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ELEMENTS } from '../../scripts/package/entries.js';
import { eventually } from './eventually.js';
import { useSite } from './site.js';

const SHEET = '<link rel="stylesheet" href="tetris.css">';
const tag = (start, content = '') => `<${start}>${content}</${start.split(' ')[0]}>`;
const FIVE_PARTS = ['board', 'preview', 'score', 'controls'].map((name) => tag(`tetris-${name}`)).join('');
const TASK = tag('tetris-task label="Eins" queue="I" goal-lines="1"', 'Der Text der Aufgabe');

/** What a tag holds in its usual use. */
const CONTENT = { 'tetris-layout': FIVE_PARTS, 'tetris-lesson': TASK, 'tetris-replay': tag('tetris-board') };
const WITHOUT_GAME = /^(tetris-(app|game|lab|lesson|replay)|emmet-game)\b/;

/** Every public tag, so a new one fails here until it has a rule. Then the attributes that change a tag's size. */
const STARTS = [
  ...ELEMENTS.flatMap((element) => [element.tag, ...element.childTags]),
  'tetris-app launcher',
  'tetris-app standalone',
  'tetris-app mode="dig"',
  'tetris-controls view="pad"',
  'tetris-highscores view="entry"',
  'tetris-preview view="hold"',
  'tetris-saves view="button"',
  'tetris-saves view="list"',
  'tetris-stats view="compact"',
];

const BOXES = [
  { name: 'a phone', viewport: { width: 375, height: 553 }, width: 359, starts: STARTS },
  { name: 'a desktop', viewport: { width: 1366, height: 650 }, width: 690, starts: STARTS },
  { name: 'a large desktop', viewport: { width: 1920, height: 950 }, width: 1200, starts: STARTS },
  ...[200, 280].map((width) => ({
    name: `a sidebar of ${width} px`,
    viewport: { width: 1366, height: 650 },
    width,
    starts: ['tetris-app', 'tetris-app launcher', 'tetris-layout'],
  })),
];

/** In pixels. The height of text depends on the machine's font. */
const LARGEST_SHIFT = 48;

function example(start) {
  const element = tag(start, CONTENT[start]);
  return WITHOUT_GAME.test(start) ? element : tag('tetris-game', element);
}

describe('tetris.css', () => {
  const open = useSite();

  for (const { name, viewport, width, starts } of BOXES) {
    it(`reserves the space of each tag on ${name}`, async (context) => {
      const style = `<style>body { margin: 0 } section { display: flow-root; width: ${width}px }</style>`;
      const sections = starts.map((start) => tag('section', example(start))).join('');
      const { page } = await open(SHEET + style + sections, { viewport });
      // A tag that shows nothing has no width to compare.
      const measure = () =>
        page
          .locator('section')
          .evaluateAll((all) =>
            all.map(({ offsetHeight, firstElementChild: first }) => [
              offsetHeight && (first.matches('tetris-game') ? first.firstElementChild : first).offsetWidth,
              offsetHeight,
            ]),
          );
      const before = await measure();
      for (const url of ['course.js', 'emmet.js']) await page.addScriptTag({ url, type: 'module' });
      // The lists are the last to show, once the database has answered.
      for (const note of await page.locator('tetris-game > tetris-highscores:not([view])').all())
        await note.locator('[part~=empty]').waitFor();

      let shifts;
      await eventually(async () => {
        shifts = (await measure()).map((size, index) => ({
          start: starts[index],
          across: size[0] - before[index][0],
          down: size[1] - before[index][1],
        }));
        // Where nothing is reserved, nothing may appear.
        const isTooFar = ({ across, down }, index) =>
          Math.abs(across) > 2 || Math.abs(down) > (before[index][1] ? LARGEST_SHIFT : 0);
        assert.deepEqual(shifts.filter(isTooFar), []);
      });
      const moved = shifts.filter(({ down }) => down);
      context.diagnostic(moved.map(({ start, down }) => `${start}: ${down} px`).join(', '));
    });
  }

  it('leaves fallback content readable without the script, and hides tasks and what the page has hidden', async () => {
    const tags = ['tetris-app', 'tetris-app launcher', 'tetris-layout', 'tetris-lesson', 'emmet-game'];
    const markup = tags.map((start) => tag(start, `${TASK}<p>Das Spiel braucht JavaScript.</p>`)).join('');
    const { page } = await open(SHEET + markup + tag('tetris-app hidden') + tag('tetris-score hidden'));
    const distancesFromTop = await page
      .locator('p')
      .evaluateAll((all) =>
        all.map(
          (text) =>
            text.offsetHeight &&
            text.getBoundingClientRect().top - text.parentElement.getBoundingClientRect().top,
        ),
      );
    assert.deepEqual(
      distancesFromTop,
      tags.map(() => 16),
    );
    assert.equal(await page.locator('p:visible').count(), tags.length);
    assert.equal(await page.locator('tetris-task:visible, [hidden]:visible').count(), 0);
  });
});
