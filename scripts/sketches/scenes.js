// Each screen: how a player gets there, and what its sketch points out.

const STACK = `
  L.........
  L.......I.
  LLT...OOI.
  OOTT..OOI.
  OOT.IIIII.
  IIIIOOTTT.
  LLLTOOLTT.
  LOOTTLLLT.
  IOOTIIIIT.
  IIIIOOTTT.
  TTTLOOLTL.
  LTLLLTLLL.`;

const click = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

const act = (page, actions) =>
  page.locator('tetris-app').evaluate((app, all) => {
    for (const action of all) for (const type of ['press', 'release']) app.send({ type, action });
  }, actions);

const set = (page, properties) =>
  page.locator('tetris-app').evaluate((app, all) => void Object.assign(app, all), properties);

/** The I goes down the well for some points, and the T falls for a while. */
async function play(page, rules = 'bib') {
  await set(page, { rules, seed: 'screenshot', queue: 'ITL', startBoard: STACK });
  await click(page, 'Start');
  await page.clock.runFor(await page.locator('tetris-app').evaluate((app) => app.state.countdown));
  await act(page, ['rotate-right', ...Array(5).fill('right'), 'hard-drop']);
  await page.clock.runFor(5000);
}

/** Under the modern rules dropping gives points, so even this round enters the list. */
async function lose(page) {
  await set(page, { rules: 'modern' });
  await click(page, 'Start');
  await page.clock.runFor(3000);
  await act(page, Array(30).fill('hard-drop'));
  await page.getByRole('textbox').waitFor();
  await page.clock.runFor(1000);
}

async function save(page) {
  await click(page, 'Save');
  await page.getByText('Saved.', { exact: true }).first().waitFor();
  await page.clock.runFor(10_000);
}

const PLAY_LABELS = {
  '[part=field]': 'The field, 10 × 20',
  '[part=next]': 'The next piece',
  'tetris-score': 'Score, rows and time',
  'tetris-controls': 'A button for each move',
  '[part=toolbar]': 'Sound, pause, save, home, quit',
};

export const SCENES = {
  start: {
    reach: async () => {},
    labels: {
      '[part=menu]': 'Start, load, settings, rules',
      '[part=scores]': 'The top 20',
      '[part=chooser]': 'Rules, and a card for each mode',
      '[part~=quit]': 'Quit',
      '[part=notice]': 'Trademark notice',
    },
  },
  play: { reach: play, labels: PLAY_LABELS },
  modern: {
    reach: async (page) => {
      await set(page, { mode: 'sprint' });
      await play(page, 'modern');
      await act(page, ['hold']);
      await page.clock.runFor(3000);
    },
    labels: {
      '[part=hold]': 'The held piece',
      'tetris-score': 'Score, rows, level and time',
      '[part=next]': 'One to five next pieces',
      'tetris-stats': 'Speed, keys, faults, attack',
      '[part~=full-screen]': 'Full screen',
    },
  },
  pause: {
    reach: async (page) => {
      await play(page);
      await click(page, 'Pause');
    },
    labels: {
      '[part=field]': 'The field is empty',
      '[part=next]': 'So is the preview',
      'tetris-score': 'The score stays',
      '[part=menu]': 'Resume, restart, settings, rules',
    },
  },
  load: {
    reach: async (page) => {
      await play(page);
      await save(page);
      await save(page);
      await click(page, 'Home');
      await click(page, 'Yes');
      await click(page, 'Load game');
    },
    labels: {
      '[part~=saved-round]': 'A save, by date and time',
      '[part~=export]': 'Export as a file',
      '[part~=delete]': 'Delete, after a question',
      '[part~=import]': 'Import a file',
    },
  },
  settings: {
    reach: (page) => click(page, 'Settings'),
    labels: {
      '[part~=look]': 'Language, colours, size',
      '[part~=tabs]': 'One short section at a time',
      '[part~=dialog-close]': 'Close; changes apply at once',
    },
  },
  rules: {
    reach: (page) => click(page, 'Rules'),
    labels: {
      '.rules p': 'The goal',
      '.rules table': 'The scoring',
      '.rules table ~ table': 'The keys in force',
    },
  },
  question: {
    reach: async (page) => {
      await play(page);
      await click(page, 'Home');
    },
    labels: {
      '[part=dialog-heading]': 'Home and Quit ask first',
      '[part~=yes]': 'Ends the round',
      '[part~=no]': 'Returns to it',
    },
  },
  result: {
    reach: lose,
    labels: {
      '[part=dialog-heading]': 'Won or lost',
      '[part=result]': 'The figures of the round',
      '[part=entry]': 'A name for the top 20',
      '[part~=again]': 'Play again',
    },
  },
  phone: {
    viewport: { width: 360, height: 660 },
    touch: true,
    reach: (page) => play(page, 'modern'),
    labels: { ...PLAY_LABELS, '[part=next]': 'The next pieces', '[part=hold]': 'The held piece' },
  },
};
