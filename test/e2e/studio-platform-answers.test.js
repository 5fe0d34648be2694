import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { serveBuild } from './site.js';
import { Pupil, Teacher } from './studio-people.js';
import { faultsOf, PLATFORM, unzipped } from './studio-scorm.js';

/** A played task, an Emmet task, a code task and a bot task. */
const LESSON = JSON.parse(readFileSync('packages/core/formats/test/lesson-v4.json', 'utf8'));
const [EMMET, CODE, BOT] = [1, 2, 3];

/** It is longer than all that a platform stores. */
const POINTS = `function points(rows) {\n  return 5 * rows * (rows + 1);\n}\n${`// ${'Grüße '.repeat(12)}\n`.repeat(70)}// The end`;
const UNFINISHED_BOT = 'export default function ({ placements }) {';
const LOWEST_BOT = `${UNFINISHED_BOT}
  const value = (p) => p.lines * 100 + p.cells.reduce((sum, [, y]) => sum + y, 0);
  return placements.reduce((best, p) => (value(p) > value(best) ? p : best));
}`;

/** A pupil who writes answers, in the frame of a platform. */
class Writer extends Pupil {
  editor = this.lesson.getByRole('textbox');

  async goTo(index) {
    await this.lesson.evaluate((lesson, index) => lesson.send({ type: 'task', index }), index);
    await assertShown(this.lesson.getByRole('group', { name: LESSON.tasks[index].label }));
    await assertShown(this.editor);
  }

  async write(index, text) {
    await this.goTo(index);
    await this.editor.click();
    await this.player.press('ControlOrMeta+A');
    await this.player.page.keyboard.insertText(text);
  }

  /** Hands in after the last task, and gives the file's bytes. */
  async handIn() {
    await this.player.button('Hand in').click();
    const download = this.player.page.waitForEvent('download');
    await this.player.button('Download').click();
    return readFileSync(await (await download).path());
  }

  async goOnFrom(buffer) {
    await this.lesson.getByRole('button', { name: /^Tasks/ }).click();
    await this.player.button('Go on from my hand-in').click();
    await this.lesson
      .locator('input[type=file]')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
    await this.player.button('Go on').click();
  }

  account() {
    return this.player.page.evaluate(() => {
      const { grade, commits, stored } = window.account;
      return { grade, commits, stored };
    });
  }

  hasGrade(...grade) {
    return eventually(async () => assert.deepEqual((await this.account()).grade, grade));
  }

  async leave() {
    await this.player.page.frames()[1].goto('about:blank');
    return (await this.account()).stored;
  }
}

describe('a lesson of all four kinds on a learning platform', () => {
  const visit = useBrowser();

  it('is graded and resumed, and keeps a pupil’s code for that pupil alone', async (test) => {
    const teacher = await Teacher.at(visit);
    await teacher.open(LESSON);
    const { 'imsmanifest.xml': manifest, ...files } = unzipped(await teacher.handOut('Download SCORM zip'));
    assert.equal(await faultsOf(manifest), '');
    const uploaded = Object.entries(files).map(([name, text]) => [`package/${name}`, text]);
    const site = await serveBuild({ ...PLATFORM, ...Object.fromEntries(uploaded) });
    test.after(() => site.close());
    const entry = `package/${/<resource .*href="(.*?)"/.exec(manifest)[1]}`;
    const [, masteryScore] = /<adlcp:masteryscore>(.*?)</.exec(manifest);

    async function newComputer() {
      const player = await visit(`${site.url}platform.html`);
      await player.page.clock.resume();
      return player;
    }
    async function attend(computer, id, stored = {}) {
      const account = { id, name: `${id}, Pupil`, masteryScore, stored };
      await computer.page.evaluate((given) => window.launch(...given), [entry, account]);
      const pupil = new Writer(computer, computer.page.frameLocator('iframe'));
      await assertShown(pupil.lesson.getByText(LESSON.label).first());
      return pupil;
    }

    const school = await newComputer();
    const first = await attend(school, 'A');
    await first.play(['Space']);
    await first.hasGrade('25', 'incomplete');
    await first.write(EMMET, 'ul>li*3');
    await school.press('Enter');
    await first.hasGrade('50', 'passed');
    await first.write(CODE, POINTS);
    await school.press('ControlOrMeta+Enter');
    await first.hasGrade('75', 'passed');
    await first.write(BOT, UNFINISHED_BOT);
    const { commits } = await first.account();
    await school.page.keyboard.type(' // My last keys');
    assert.equal((await first.account()).commits, commits);
    const afterFirst = await first.leave();
    assert.ok(POINTS.length > 4096);
    assert.doesNotMatch(JSON.stringify(afterFirst), /rows|placements/);

    const other = await attend(school, 'B');
    for (const index of [EMMET, CODE, BOT]) {
      await other.goTo(index);
      const text = await other.editor.evaluate((editor) => editor.value ?? editor.textContent);
      assert.doesNotMatch(text, /ul>li|5 \* rows|My last keys/);
    }
    await other.hasGrade(undefined, 'incomplete');
    await other.leave();

    const second = await attend(school, 'A', afterFirst);
    assert.equal(await second.editor.innerText(), `${UNFINISHED_BOT} // My last keys`);
    await second.write(BOT, LOWEST_BOT);
    await school.press('ControlOrMeta+Enter');
    await second.hasGrade('100', 'passed');
    const handIn = await second.handIn();
    const { results } = JSON.parse(handIn);
    assert.deepEqual(
      results.map(({ answer }) => answer),
      [undefined, 'ul>li*3', POINTS, LOWEST_BOT],
    );

    const home = await newComputer();
    const third = await attend(home, 'A', await second.leave());
    assert.equal((await third.progress()).solved, 4);
    await third.goTo(EMMET);
    assert.equal(await third.editor.inputValue(), 'ul>li*3');
    await third.goTo(CODE);
    await assertShown(third.lesson.getByText(/your answer is in the browser in which you wrote it/));
    await third.goOnFrom(handIn);
    await third.goTo(CODE);
    await assertShown(third.editor.getByText('return 5 * rows * (rows + 1);'));
    await assertShown(third.lesson.getByText(/Code and long answers stay in this browser/));
    assert.deepEqual([teacher.player.complaints, school.complaints, home.complaints], [[], [], []]);
  });
});
