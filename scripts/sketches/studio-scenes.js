// Each tab of the studio: how a teacher gets there, and what its sketch points out.
import { readFileSync } from 'node:fs';
import { builtInBot, playRound } from 'tetris-elements/bots';
import { readLesson, setupOfTask, taskKeys } from 'tetris-elements/formats';
import { click } from './playing.js';

const turnTo = (page, name) => page.getByRole('tab', { name }).click();

const checksDone = (page) =>
  page.getByText('Checking…').filter({ visible: true }).first().waitFor({ state: 'detached' });

const copyCourse = (page) => page.getByRole('button', { name: 'Copy the Tetris course' }).click();

async function write(page) {
  await copyCourse(page);
  await page.getByRole('button', { name: 'T-spin double' }).click();
  await checksDone(page);
  await page.evaluate(() => scrollTo(0, 0));
}

async function handOut(page) {
  await copyCourse(page);
  await turnTo(page, 'Hand out');
}

/** The built-in bot stands in for a pupil. The higher its level, the further it gets. */
async function handInOf({ name, label, tasks }, level) {
  const keys = taskKeys(tasks);
  const results = keys.map((task) => ({
    task,
    solved: false,
    attempts: 0,
    hints: 0,
    sawSolution: false,
    replay: null,
  }));
  for (const [index, task] of tasks.slice(0, 10 + 2 * level).entries()) {
    const { round, replay } = await playRound(builtInBot(level), { ...setupOfTask(task), pace: 500 + level });
    Object.assign(results[index], { solved: round.outcome.won, attempts: 1, replay });
  }
  const handIn = {
    format: 'tetris-elements/hand-in',
    version: 1,
    pupil: `Bot ${level}`,
    handedInAt: '2026-01-01T10:00:00Z',
    lesson: { name, label },
    results,
  };
  return { name: `${level}.json`, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(handIn)) };
}

async function readResults(page) {
  await handOut(page);
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Download lesson file')]);
  const { lesson } = readLesson(JSON.parse(readFileSync(await file.path(), 'utf8'))).value;
  const handIns = await Promise.all([2, 3, 4, 5, 6, 7, 8].map((level) => handInOf(lesson, level)));
  await turnTo(page, 'Results');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Add hand-ins')]);
  await chooser.setFiles(handIns);
  await page.getByText('7 hand-ins checked.').waitFor();
}

async function holdContest(page) {
  await turnTo(page, 'Arena');
  for (const label of ['Bot 5', 'Low', 'Fours', 'Tidy']) {
    await page.getByLabel('A ready-made bot').selectOption({ label });
    await click(page, 'Add');
  }
  await click(page, 'Start the contest');
  await page.getByText('Games played: 20 of 20.').waitFor({ timeout: 120_000 });
}

async function showContest(page) {
  await holdContest(page);
  await turnTo(page, 'Projector');
  await click(page, 'Start the show');
  await click(page, 'Next');
  await page.keyboard.press('Space');
  await page.getByText('0:16').waitFor();
}

const STUDIO = { shows: 'studio', hasRunningClock: true, viewport: { width: 1366, height: 768 } };

export const STUDIO_SCENES = {
  studio: {
    ...STUDIO,
    viewport: { width: 1366, height: 900 },
    reach: write,
    labels: {
      '[role=tablist]': 'The five tabs',
      'tetris-studio-task-list': 'The lesson’s tasks',
      '.position': 'The position, to draw on',
      'tetris-studio-task .status': 'What the solver finds',
    },
  },
  handout: {
    ...STUDIO,
    reach: handOut,
    labels: { '.formats': 'Five ways to hand out', 'tetris-studio-handout select': 'The pupils’ language' },
  },
  results: {
    ...STUDIO,
    reach: readResults,
    labels: {
      '.commands': 'Add files, or download CSV',
      'tetris-studio-class-table [role=grid]': 'A mark opens its replay',
      '.legend': 'What the marks mean',
    },
  },
  arena: {
    ...STUDIO,
    viewport: { width: 1366, height: 1500 },
    reach: holdContest,
    labels: {
      '.bot-list': 'The bots',
      '.bot': 'The chosen bot’s code',
      '.contest': 'The same pieces for all',
      '.contest table': 'The table, with replays',
    },
  },
  projector: {
    ...STUDIO,
    reach: showContest,
    labels: {
      '.race .well': 'A field for each bot',
      '.race .figure': 'How far it has come',
      '.stage .clock': 'The time in the round',
    },
  },
};
