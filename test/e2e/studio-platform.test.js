import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { serveBuild } from './site.js';
import { Pupil, Teacher } from './studio-people.js';
import { faultsOf, PLATFORM, unzipped } from './studio-scorm.js';

/** Runs in the page. It counts the solved tasks in the browser's copy of the attempt. */
async function solvedInBrowser() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('tetris-elements/platform'));
  const [{ records }] = await result(database.transaction('attempts').objectStore('attempts').getAll());
  database.close();
  return Object.values(records).filter(({ solved }) => solved).length;
}

describe('a lesson for a learning platform', () => {
  const visit = useBrowser();

  it('goes from an empty studio to a zip that is resumed elsewhere, played offline and passed', async (test) => {
    const teacher = await Teacher.at(visit);
    await teacher.type('Lesson title', 'Week 1');
    await teacher.draw('Drop', 'XXX....XXX');
    await teacher.draw('Left', 'XX....XXXX');
    await teacher.turnTo('Hand out');
    await teacher.page.getByLabel(/Pass mark/).fill('60');
    await teacher.page.keyboard.press('Tab');
    const { 'imsmanifest.xml': manifest, ...files } = unzipped(await teacher.handOut('Download SCORM zip'));

    assert.equal(await faultsOf(manifest), '');
    assert.match(await faultsOf(manifest.replace('scormtype="sco"', 'scormtype="page"')), /scormtype/);
    assert.match(await faultsOf(manifest.replace('<item identifier="lesson"', '<item')), /identifier/);
    const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
    assert.deepEqual(listed, Object.keys(files));

    // In a folder of its own, so that nothing of the build stands in for a file that the zip lacks.
    const uploaded = Object.entries(files).map(([name, text]) => [`package/${name}`, text]);
    const site = await serveBuild({ ...PLATFORM, ...Object.fromEntries(uploaded) });
    test.after(() => site.close());
    const entry = `package/${/<resource .*href="(.*?)"/.exec(manifest)[1]}`;

    const [, masteryScore] = /<adlcp:masteryscore>(.*?)</.exec(manifest);
    const pupilOnPlatform = { name: 'A, Pupil', id: 'pupil-a', masteryScore };

    /** Without a player it is at another computer, which has a fresh profile. */
    async function attend(stored, player) {
      player ??= await visit(`${site.url}platform.html`, { viewport: { width: 1000, height: 500 } });
      await player.page.evaluate((given) => window.launch(...given), [entry, { ...pupilOnPlatform, stored }]);
      const pupil = new Pupil(player, player.page.frameLocator('iframe'));
      await assertShown(pupil.player.button('Start'));
      return pupil;
    }
    async function leave({ player }) {
      await player.page.frames()[1].goto('about:blank');
      assert.equal(await player.page.evaluate(() => window.API.isFinished), true);
      return player.page.evaluate(() => window.account.stored);
    }
    const gradeOf = (stored) => [stored['cmi.core.score.raw'], stored['cmi.core.lesson_status']];

    const atSchool = await attend({});
    const { y, height } = await atSchool.lesson.boundingBox();
    assert.ok(y >= 0 && y + height <= 500, `The lesson lies from ${y} to ${y + height} px.`);
    await atSchool.play(['Space']);
    await atSchool.goOn();
    const first = await leave(atSchool);
    assert.deepEqual([gradeOf(first), atSchool.player.complaints], [['50', 'failed'], []]);

    const offline = await attend(first);
    const { current, solved } = await offline.progress();
    assert.deepEqual({ current, solved }, { current: 1, solved: 1 });
    const { page } = offline.player;
    await page.context().setOffline(true);
    await offline.play(['ArrowLeft', 'Space']);
    await assertShown(offline.lesson.getByText(/Saved only in this browser/));
    await eventually(async () => assert.equal(await page.evaluate(solvedInBrowser), 2));
    const second = await leave(offline);
    assert.deepEqual(gradeOf(second), ['50', 'failed']);

    await page.context().setOffline(false);
    await page.setViewportSize({ width: 1280, height: 720 });
    const online = await attend(second, offline.player);
    await eventually(async () => assert.deepEqual(await page.evaluate('account.grade'), ['100', 'passed']));
    const handIn = await online.handIn();

    await teacher.readResults([handIn]);
    const [[name, , ...tasks]] = await teacher.table();
    assert.match(name, /^Pupil A/);
    assert.match(tasks.join('|'), /^(?=[^|]*replay).*\|Solved$/i);
    assert.deepEqual(teacher.player.complaints, []);
  });
});
