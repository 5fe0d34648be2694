import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { Pupil, Teacher } from './studio-people.js';

/** The countdown, and the two minutes of the tournament. */
const WHOLE_ROUND = 125_000;

describe('a lesson without a server', () => {
  const visit = useBrowser();

  it('goes from the HTML file through three pupils’ hand-ins and a reload to the CSV', async () => {
    const teacher = await Teacher.at(visit);
    await teacher.type('Lesson title', 'Week 1');
    await teacher.draw('Drop', 'XXX....XXX');
    await teacher.draw('Left', 'XX....XXXX');
    await teacher.player.button('Add a tournament').click();
    await teacher.page.getByRole('combobox', { name: 'Rule set' }).selectOption('modern');
    const address = pathToFileURL(await teacher.handOut('Download HTML file')).href;

    /** In the tournament each drop scores, so the pupil's own screen says what the teacher must read. */
    async function attend(name, secondTask, drops) {
      const pupil = new Pupil(await visit(address, { offline: true }));
      await pupil.play(['Space']);
      await pupil.goOn();
      await pupil.play(secondTask);
      await pupil.lesson.evaluate((lesson) => lesson.send({ type: 'task', index: 2 }));
      await pupil.play(Array(drops).fill('Space'), 3500);
      await pupil.player.wait(WHOLE_ROUND);
      const { score } = await pupil.player.state();
      const path = await pupil.handIn(name);
      assert.deepEqual(pupil.player.complaints, []);
      assert.deepEqual(
        pupil.player.requests.filter((url) => url !== address),
        [],
      );
      return { path, score: String(score) };
    }
    const best = await attend('Schülerin Ä', ['ArrowLeft', 'Space'], 3);
    const formula = await attend('=1+1', ['Space'], 2);
    const forger = await attend('Pupil C', ['Space'], 1);
    const forged = JSON.parse(readFileSync(forger.path, 'utf8'));
    forged.results[1].solved = true;
    forged.results[2].replay.result.score = 99_999;
    writeFileSync(forger.path, JSON.stringify(forged));

    await teacher.page.reload();
    await teacher.readResults([best.path, formula.path, forger.path]);
    await teacher.page.locator('tetris-studio-results').evaluate((tab) => tab.store.settled);
    await teacher.page.reload();
    await teacher.turnTo('Results');
    await assertShown(teacher.page.getByText('3 hand-ins checked.'));
    const csv = new TextDecoder('utf-16le').decode(readFileSync(await teacher.download('Download CSV')));
    const { data } = Papa.parse(csv, { delimiter: '\t', header: true, skipEmptyLines: true });
    const columns = ['Name', 'Task 1: Drop', 'Task 2: Left', 'Task 3 – Place', 'Task 3 – Score', 'Notes'];
    assert.deepEqual(
      data.map((line) => columns.map((column) => line[column])),
      [
        ["'=1+1", '1', '0', '2', formula.score, ''],
        ['Pupil C', '1', 'Mismatch', '', '', 'Mismatch: 2'],
        ['Schülerin Ä', '1', '1', '1', best.score, ''],
      ],
    );
    assert.deepEqual(teacher.player.complaints, []);
  });
});
