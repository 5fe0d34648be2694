import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { serveBuild } from './site.js';
import { Pupil, Teacher } from './studio-people.js';
import { faultsOf, PLATFORM, unzipped } from './studio-scorm.js';

describe('a lesson for a learning platform', () => {
  const visit = useBrowser();

  it('goes from an empty studio to a zip that is played, left, resumed and scored', async (test) => {
    const teacher = await Teacher.at(visit);
    await teacher.type('Lesson title', 'Week 1');
    await teacher.draw('Drop', 'XXX....XXX');
    await teacher.draw('Left', 'XX....XXXX');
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

    /** Each visit is at another computer: a fresh profile. */
    async function attend(account) {
      const player = await visit(`${site.url}platform.html`);
      await player.page.evaluate((given) => window.launch(...given), [entry, account]);
      const pupil = new Pupil(player, player.page.frameLocator('iframe'));
      await assertShown(pupil.player.button('Start'));
      return pupil;
    }
    async function leave({ player }) {
      await player.page.frames()[1].goto('about:blank');
      assert.equal(await player.page.evaluate(() => window.API.isTerminated()), true);
      assert.deepEqual(player.complaints, []);
      return player.page.evaluate(() => window.committed);
    }
    const gradeOf = ({ core }) => [core.score.raw, core.lesson_status];

    const atSchool = await attend({ core: { student_name: 'A, Pupil' } });
    await atSchool.play(['Space']);
    await atSchool.goOn();
    const account = await leave(atSchool);
    assert.deepEqual(gradeOf(account), ['50', 'incomplete']);

    const atHome = await attend(account);
    const { current, solved } = await atHome.progress();
    assert.deepEqual({ current, solved }, { current: 1, solved: 1 });
    await atHome.play(['ArrowLeft', 'Space']);
    const handIn = await atHome.handIn();
    assert.deepEqual(gradeOf(await leave(atHome)), ['100', 'completed']);

    await teacher.readResults([handIn]);
    assert.deepEqual(await teacher.table(), [['Pupil A\nNo replay: 1', '1', 'No replay', 'Solved']]);
    assert.deepEqual(teacher.player.complaints, []);
  });
});
