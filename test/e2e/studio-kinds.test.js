import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { Pupil, Teacher } from './studio-people.js';

const TEACHERS_POINTS = 'function points(rows) { return (rows * (rows + 1) * 10) / 2; }';
const POINTS = `function points(rows) {
  let sum = 0;
  for (let row = 1; row <= rows; row++) sum = sum + row * 10;
  return sum;
}`;
const HARD_CODED = 'function points(rows) { if (rows === 1) return 10; return 60; }';
const WRONG_POINTS = 'function points(rows) { return rows * 10; }';
const LOWEST_BOT = `export default function bot({ placements }) {
  const value = (p) => p.lines * 100 + p.cells.reduce((sum, [, y]) => sum + y, 0);
  return placements.reduce((best, p) => (value(p) > value(best) ? p : best));
}`;
const FIRST_BOT = 'export default function bot(view) { return view.placements[0]; }';

describe('a lesson of all four kinds, without a server', () => {
  const visit = useBrowser();

  it('goes from an empty studio through three pupils’ hand-ins to the table and the arena', async () => {
    const teacher = await Teacher.at(visit);
    const { page } = teacher;
    await page.clock.resume();
    const fill = (selector, text) => page.locator(selector).fill(text);
    async function add(button, title) {
      await page.getByRole('button', { name: button }).click();
      await teacher.type('Title', title);
    }
    await teacher.type('Lesson title', 'Week 2');
    await teacher.draw('One row', 'XXX....XXX');
    await add('Add an Emmet task', 'A list');
    await fill('[name=answer]', 'ul>li*3');
    await add('Add a function', 'Points');
    await fill('#solution .cm-content', TEACHERS_POINTS);
    await fill('[name=calls]', 'points(1)\npoints(3)');
    await fill('[name=furtherCalls]', 'points(2)\npoints(4321)');
    await assertShown(page.getByText('Your solution solves it').first());
    await add('Add a bot task', 'Five rows');
    await fill('[name=goalLines]', '5');
    const path = await teacher.handOut('Download HTML file');
    const handedOut = readFileSync(path, 'utf8');
    for (const secret of [TEACHERS_POINTS, '[4321]']) assert.ok(!handedOut.includes(secret), secret);

    /** Gives the hand-in, and which tasks the pupil's own screen has as solved. */
    async function attend(name, ...answers) {
      const pupil = new Pupil(await visit(pathToFileURL(path).href, { offline: true }));
      const { player } = pupil;
      await pupil.play(['Space']);
      await pupil.goOn();
      await player.page.clock.resume();
      for (const [index, answer] of answers.entries()) {
        await pupil.lesson.evaluate((lesson, index) => lesson.send({ type: 'task', index }), index + 1);
        await pupil.lesson.locator(index ? '.cm-content' : 'input[part~=answer]').fill(answer);
        await player.press(index ? 'ControlOrMeta+Enter' : 'Enter');
        await eventually(async () => assert.equal((await pupil.progress()).tasks[index + 1].attempts, 1));
      }
      await pupil.lesson.getByRole('button', { name: /^Tasks/ }).click();
      const file = await pupil.download(name);
      assert.deepEqual(player.complaints, []);
      return { file, solved: (await pupil.progress()).tasks.map(({ solved }) => solved) };
    }
    const pupils = [
      await attend('Pupil A', 'ul>li+li+li', POINTS, LOWEST_BOT),
      await attend('Pupil B', 'ul>li*3', HARD_CODED, FIRST_BOT),
      await attend('Pupil C', 'ul>li', WRONG_POINTS),
    ];
    assert.deepEqual(
      pupils.map(({ solved }) => solved),
      [
        [true, true, true, true],
        [true, true, true, false],
        [true, false, false, false],
      ],
    );

    await page.reload();
    await teacher.readResults(pupils.map(({ file }) => file));
    assert.deepEqual(
      (await teacher.table()).map(([name, ...cells]) => [name.split('\n')[0], ...cells]),
      [
        ['Pupil A', '4', 'Solved', 'Solved', 'Solved', 'Solved'],
        ['Pupil B', '2', 'Solved', 'Solved', 'Fails further cases', 'Not solved'],
        ['Pupil C', '1', 'Solved', 'Not solved', 'Not solved', 'Not tried'],
      ],
    );
    await page.getByRole('button', { name: 'Fails further cases', exact: true }).click();
    await assertShown(page.locator('.cm-content:visible').getByText(HARD_CODED));
    await assertShown(page.getByText('0 of 2 examples passed').first());
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Send 2 bots to the arena' }).click();
    for (const name of ['Pupil A', 'Pupil B'])
      await assertShown(page.locator('tetris-studio-arena').getByText(name).first());
    assert.deepEqual(teacher.player.complaints, []);
  });
});
