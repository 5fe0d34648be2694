import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { Pupil, Teacher } from './studio-people.js';
import { faultsOf, unzipped } from './studio-scorm.js';

const MARKUP = `</script></title></tetris-task><!--<script><img src=x onerror="alert('x')"> &amp; & ]]> $& \\ Ä🙂`;
/** Control characters, a line separator, a non-character and half of a pair. */
const UNPRINTABLE = '\0\x01\x1b\x7f\x85\u2028\uffff\ud800';
const HOSTILE = `${MARKUP}${UNPRINTABLE}.`;

const DROP = { startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };
const LESSON = {
  name: MARKUP,
  label: HOSTILE,
  tasks: [
    { label: HOSTILE, text: `${HOSTILE}\nA second line`, ...DROP },
    { label: 'Cup', rules: 'modern', mode: 'sprint', seed: MARKUP },
  ],
};

describe('a hand-out of a lesson whose texts are hostile', () => {
  const visit = useBrowser();

  async function teacherWithLesson() {
    const teacher = await Teacher.at(visit);
    await teacher.open(LESSON);
    return teacher;
  }

  /** The texts show as they were typed, and the teacher's studio knows the lesson and each task again. */
  async function assertPlays(path, teacher) {
    const pupil = new Pupil(await visit(pathToFileURL(path).href, { offline: true }));
    const { page, complaints } = pupil.player;
    await assertShown(page.getByText('A second line'));
    assert.ok((await page.getByText('A second line').textContent()).includes(MARKUP));
    assert.ok((await pupil.progress()).tasks[0].label.startsWith(MARKUP));
    assert.equal(await page.locator('img').count(), 0);
    await pupil.play(['Space']);
    await teacher.readResults([await pupil.handIn('Pupil A')]);
    assert.deepEqual(await teacher.table(), [['Pupil A', '1', 'Solved', 'Not tried']]);
    assert.deepEqual([...complaints, ...teacher.player.complaints], []);
    return page;
  }

  it('plays as one HTML file', async () => {
    const teacher = await teacherWithLesson();
    const page = await assertPlays(await teacher.handOut('Download HTML file'), teacher);
    assert.ok((await page.title()).startsWith(MARKUP));
  });

  it('plays as tags that are pasted into a page without a charset, by a CMS that adds paragraphs and curly quotes', async () => {
    const teacher = await teacherWithLesson();
    const path = join(dirname(await teacher.handOut('Download script')), 'school.html');
    const tags = await teacher.page.getByRole('textbox', { name: 'Your own web page' }).inputValue();
    const rewritten = tags
      .replaceAll('\n', '</p><p>')
      .replace(/(?<=>)[^<]+/g, (text) => text.replaceAll("'", '&rsquo;').replaceAll('--', '&ndash;'));
    writeFileSync(path, `<!doctype html><h1>School</h1>${rewritten}<p>The end</p>`);
    const page = await assertPlays(path, teacher);
    assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
    await page.locator('tetris-lesson').evaluate((lesson) => (lesson.lang = 'de'));
    await assertShown(page.getByText(/gelöst/).last());
    assert.equal(await page.locator('body > p').textContent(), 'The end');
  });

  it('opens in another teacher’s studio, as the HTML file and as the zip', async () => {
    const teacher = await teacherWithLesson();
    const colleague = await Teacher.at(visit);
    await colleague.pick('Open…', [
      await teacher.handOut('Download HTML file'),
      await teacher.handOut('Download SCORM zip'),
    ]);
    await assertShown(colleague.page.getByText('-scorm.zip: You already have this lesson.'));
    const file = JSON.parse(readFileSync(await colleague.handOut('Download lesson file'), 'utf8'));
    assert.deepEqual(file, { format: 'tetris-elements/lesson', version: 4, ...LESSON });
  });

  it('names the ways that work where a preview runs no scripts', async () => {
    const teacher = await teacherWithLesson();
    const context = await teacher.page.context().browser().newContext({ javaScriptEnabled: false });
    const page = await context.newPage();
    await page.goto(pathToFileURL(await teacher.handOut('Download HTML file')).href);
    assert.match(
      await page.locator('.no-script').innerText(),
      /iPad or iPhone.*learning platform.*web address/,
    );
  });

  it('is a lesson file with every character', async () => {
    const teacher = await teacherWithLesson();
    const file = JSON.parse(readFileSync(await teacher.handOut('Download lesson file'), 'utf8'));
    assert.deepEqual(file, { format: 'tetris-elements/lesson', version: 4, ...LESSON });
  });

  it('is a zip with a valid manifest, whose title lacks only what XML forbids', async () => {
    const teacher = await teacherWithLesson();
    const { 'imsmanifest.xml': manifest } = unzipped(await teacher.handOut('Download SCORM zip'));
    assert.equal(await faultsOf(manifest), '');
    const title = await teacher.page.evaluate(
      (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelector('item > title').textContent,
      manifest,
    );
    assert.equal(title, `${MARKUP}\x7f\x85\u2028.`);
  });

  it('is printed as a worksheet in place of the studio, which is back afterwards', async () => {
    const teacher = await teacherWithLesson();
    const { page, player } = teacher;
    // A browser without a window has no print dialog to wait in.
    await page.evaluate(() => void (window.print = () => {}));
    await teacher.turnTo('Hand out');
    await player.button('Print worksheet').click();
    await page.locator('tetris-studio-worksheet').waitFor({ state: 'attached' });
    await page.emulateMedia({ media: 'print' });
    const sheet = page.locator('tetris-studio-worksheet');
    assert.deepEqual([await sheet.isVisible(), await player.app.isVisible()], [true, false]);
    for (const place of ['h1', 'h2', '.text'])
      assert.ok((await sheet.locator(place).first().textContent()).includes(MARKUP), place);
    assert.equal(await page.locator('img').count(), 0);
    assert.match((await page.pdf()).toString('latin1'), /\/Type \/Pages\s+\/Count 1\b/);
    assert.deepEqual([await sheet.count(), await player.app.isVisible()], [0, true]);
  });
});
