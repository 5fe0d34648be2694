// From the command's folder of results to the podium in the built studio.
import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { classroom } from './arena-runs.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { Teacher } from './studio-people.js';

const NAMES = ['Ada', 'Ben', 'Cem', 'Müller', 'Zoë'];

/** Each step gives another bot. */
const bot = (step) =>
  `export default ({ placements, pieces }) => placements[(pieces * ${step}) % placements.length];`;

describe('the projector', () => {
  const visit = useBrowser();

  it('shows the command’s knockout from its folder, up to the places of its table', async (test) => {
    const bots = Object.fromEntries(NAMES.map((name, index) => [`class/${name}.js`, bot(2 * index + 1)]));
    const { folder, run, sheet } = classroom(test, bots);
    const options = '--contest versus --format knockout --rounds 1 --pieces 12 --time-limit 20000';
    const { status, stderr } = await run(['arena', 'class', ...options.split(' ')]);
    assert.equal(status, 0, stderr);
    const table = sheet('arena-1/table.csv').map(({ Place, Bot }) => `${Place} ${Bot}`);
    const replays = join(folder, 'arena-1/replays');
    rmSync(join(replays, readdirSync(replays)[0]));

    const teacher = await Teacher.at(visit);
    const { page, player } = teacher;
    await teacher.turnTo('Projector');
    await teacher.pick('Add a folder', join(folder, 'arena-1'));
    await assertShown(page.getByText('arena-1 · 5 bots'));
    await assertShown(page.getByText(/Replays that are missing.*: 1\./));
    assert.doesNotMatch(await page.locator('.entry').innerText(), new RegExp(NAMES.join('|')));

    await player.button('Start the show').click();
    const show = page.locator('dialog[data-scene]');
    const scenes = new Set();
    for (let presses = 0; presses < 80 && !scenes.has('table'); presses++) {
      const scene = await show.getAttribute('data-scene');
      scenes.add(scene);
      await page.clock.fastForward(1000);
      await page.keyboard.press('Space');
    }
    assert.deepEqual([...scenes], ['title', 'race', 'standings', 'bracket', 'duel', 'podium', 'table']);
    const rows = await show
      .getByRole('row')
      .evaluateAll((all) =>
        all.map(({ children: [place, name] }) => `${place.textContent.trim()} ${name.textContent.trim()}`),
      );
    assert.deepEqual(rows, table);

    await page.keyboard.press('ArrowLeft');
    assert.equal(`1 ${(await show.locator('[data-place="1"] .names').innerText()).trim()}`, table[0]);
    assert.deepEqual(player.complaints, []);
  });
});
