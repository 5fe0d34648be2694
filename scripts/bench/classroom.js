// Measures a lesson and the studio with ten times the tasks, the hand-ins and the bots.
import { readFileSync } from 'node:fs';
import { playRound } from 'tetris-elements/bots';
import { readLesson, setupOfTask, taskKeys, writeHandIn } from 'tetris-elements/formats';
import { fileUrl } from '../../test/e2e/site.js';
import { forEachSize, tidyBot } from './contest.js';
import { medianOf, tenTimes } from './stage.js';

/** @import {Browser, Page} from 'playwright-core' */
/** @typedef {ReturnType<typeof lessonOf>} LessonFile */

/**
 * @param {string} name
 * @param {string} text
 */
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/**
 * Each task is a row that one I fills, and differs from the others by its seed.
 *
 * @param {number} count
 */
function lessonOf(count) {
  const task = { startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };
  const tasks = Array.from({ length: count }, (_, index) => ({
    ...task,
    label: `Row ${index}`,
    seed: `${index}`,
  }));
  return { format: 'tetris-elements/lesson', version: 1, name: 'bench', label: 'Bench', tasks };
}

/**
 * The files of pupils who have solved every task, each at their own pace.
 *
 * @param {number} count
 * @param {LessonFile} lessonFile
 */
async function handInsOf(count, lessonFile) {
  const { lesson } = readLesson(lessonFile).value;
  const keys = taskKeys(lesson.tasks);
  const clearing = ({ placements }) => placements.find(({ lines }) => lines);
  const files = [];
  for (let pupil = 0; pupil < count; pupil++) {
    const results = [];
    for (const [index, task] of lesson.tasks.entries()) {
      const { replay } = await playRound(clearing, { ...setupOfTask(task), pace: 500 + pupil });
      results.push({
        task: keys[index],
        solved: true,
        attempts: 1,
        hints: 0,
        sawSolution: false,
        helped: false,
        wording: null,
        replay,
      });
    }
    const handIn = writeHandIn({
      pupil: `Pupil ${pupil}`,
      work: { id: `${pupil}`, pupil: null },
      lesson,
      handedInAt: new Date().toISOString(),
      results,
    });
    files.push(fileOf(`${pupil}.json`, JSON.stringify(handIn)));
  }
  return files;
}

/**
 * Runs in the page.
 *
 * @param {LessonFile} lesson
 */
async function openLesson({ tasks }) {
  const markup = tasks.map(
    ({ label, seed }) => `<tetris-task label="${label}" seed="${seed}"></tetris-task>`,
  );
  const began = performance.now();
  document.body.innerHTML = `<tetris-lesson>${markup.join('')}</tetris-lesson>`;
  do await new Promise(requestAnimationFrame);
  while (document.body.firstChild.progress.total < tasks.length);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

/**
 * The milliseconds of `work` in a new studio, once `prepare` is done.
 *
 * @param {Browser} browser
 * @param {(page: Page) => unknown} prepare
 * @param {(page: Page) => Promise<void>} work
 */
async function inStudio(browser, prepare, work) {
  const page = await browser.newPage({ locale: 'en' });
  page.setDefaultTimeout(1_200_000);
  try {
    await page.goto(fileUrl('studio.html'));
    await prepare(page);
    const began = performance.now();
    await work(page);
    return performance.now() - began;
  } finally {
    await page.close();
  }
}

/**
 * @param {Page} page
 * @param {string} tab
 * @param {Parameters<Page['setInputFiles']>[1]} files
 */
const give = (page, tab, files) =>
  page.locator(`tetris-studio-${tab} input[type=file]`).first().setInputFiles(files);

/**
 * @param {Page} page
 * @param {LessonFile} lesson
 */
async function openInStudio(page, lesson) {
  await give(page, 'editor', fileOf('lesson.json', JSON.stringify(lesson)));
  await page.getByText(lesson.tasks.at(-1).label, { exact: true }).first().waitFor({ state: 'attached' });
}

/**
 * @param {Browser} browser
 * @param {number} count
 */
async function checking(browser, count) {
  const lesson = lessonOf(10);
  const files = await handInsOf(count, lesson);
  const prepare = async (page) => {
    await openInStudio(page, lesson);
    await page.getByRole('tab', { name: 'Results' }).click();
  };
  return inStudio(browser, prepare, async (page) => {
    await give(page, 'results', files);
    await page.locator('tetris-studio-results #status', { hasText: `${count} hand-ins checked` }).waitFor();
  });
}

/**
 * @param {Browser} browser
 * @param {string[]} sources
 * @param {(page: Page) => Promise<unknown>} fillForm
 */
function contest(browser, sources, fillForm) {
  const prepare = async (page) => {
    await page.getByRole('tab', { name: 'Arena' }).click();
    await give(
      page,
      'arena',
      sources.map((source, index) => fileOf(`${index}.js`, source)),
    );
    await page
      .locator('.bot-list li')
      .nth(sources.length - 1)
      .waitFor();
    await fillForm(page);
  };
  return inStudio(browser, prepare, async (page) => {
    await page.getByRole('button', { name: 'Start the contest' }).click();
    await page.locator('tetris-studio-arena #status', { hasText: /played: (\d+) of \1\./ }).waitFor();
  });
}

/**
 * @param {Browser} browser
 * @param {number} count
 */
function sprint(browser, count) {
  const sources = Array(count).fill(readFileSync('demo/bot.js', 'utf8'));
  return contest(browser, sources, (page) => page.getByRole('textbox', { name: 'Rounds' }).fill('1'));
}

/**
 * `versus` with the form's defaults, for the bots of the command's benchmark.
 *
 * @param {import('./stage.js').Stage} stage
 */
export function studioContest({ browser }) {
  const chooseVersus = (page) => page.getByRole('combobox', { name: 'Discipline' }).selectOption('versus');
  return forEachSize(async (count) => {
    const sources = Array.from({ length: count }, (_, index) => tidyBot(index));
    return { seconds: Math.round((await contest(browser, sources, chooseVersus)) / 1000) };
  });
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {number} runs
 */
export async function classroom(stage, runs) {
  const { browser } = stage;
  const row = async (count, cost) =>
    tenTimes(await medianOf(runs, () => cost(count)), await medianOf(runs, () => cost(10 * count)));
  return {
    '20 and 200 tasks: ms to show the lesson': await row(20, (count) =>
      stage.on('empty', ({ page }) => page.evaluate(openLesson, lessonOf(count))),
    ),
    '20 and 200 tasks: ms to open them in the studio': await row(20, (count) =>
      inStudio(
        browser,
        () => {},
        (page) => openInStudio(page, lessonOf(count)),
      ),
    ),
    '50 and 500 hand-ins of 10 tasks: ms to check': await row(50, (count) => checking(browser, count)),
    '5 and 50 bots: ms for a sprint each': await row(5, (count) => sprint(browser, count)),
  };
}
