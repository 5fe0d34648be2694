// Each screen of the game and the lesson: how a player gets there, and what its sketch points out.
import { act, buildUp, click, placePieces, send, start } from './playing.js';

/** The middle of a round, with a piece on its way down. */
async function play(page, properties = { rules: 'bib' }) {
  await start(page, { seed: 'sketch', ...properties });
  if (properties.rules === 'modern') await act(page, ['hold']);
  await placePieces(page, 26);
  await buildUp(page, 10);
  await page.clock.runFor(3000);
}

async function playMatch(page) {
  await start(page, { rules: 'modern', mode: 'versus', opponent: 5, seed: 'sketch' });
  await act(page, ['hold']);
  await placePieces(page, 40);
  await buildUp(page, 9);
  await page.clock.runFor(2000);
}

async function studyReplay(page) {
  await lose(page, 'sketch');
  await click(page, 'Watch');
  await page.locator('[part~=seek]').waitFor();
  await page.locator('tetris-replay').evaluate((replay) => replay.send({ type: 'step', pieces: 18 }));
  await click(page, 'Next fault');
}

/** The first task is solved, and a later one begun. */
async function learn(page) {
  await start(page, {});
  await act(page, ['hard-drop']);
  await page.clock.runFor(2000);
  await click(page, 'Next task');
  await send(page, { type: 'abort' });
  await send(page, { type: 'task', index: 16 });
  await start(page, {});
  await page.clock.runFor(3000);
}

async function runCode(page) {
  await send(page, { type: 'task', index: 1 });
  await send(page, { type: 'answer', text: 'function rowPoints(n) {\n  return n + 9;\n}' });
  await page.waitForFunction(() => document.querySelector('tetris-lesson').progress.tasks[1].attempts);
}

async function lose(page, seed) {
  await play(page, { rules: 'modern', seed });
  await act(page, Array(30).fill('hard-drop'));
  await page.getByRole('dialog').waitFor();
  await page.clock.runFor(2000);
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
    reach: (page) => play(page, { rules: 'modern', mode: 'sprint' }),
    labels: {
      '[part=hold]': 'The held piece',
      'tetris-score': 'Score, rows, level and time',
      '[part=next]': 'One to five next pieces',
      'tetris-stats': 'Speed, keys, faults, attack',
      '[part~=full-screen]': 'Full screen',
    },
  },
  versus: {
    reach: playMatch,
    labels: {
      'tetris-board': 'Your field',
      'tetris-opponent': 'The opponent’s field',
      'tetris-board [part~=block-x]': 'Grey rows that it has sent',
      'tetris-score': 'Your figures',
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
    // A round with the page's seed would enter no list.
    reach: (page) => lose(page, null),
    labels: {
      '[part=dialog-heading]': 'Won or lost',
      '[part=result]': 'The figures of the round',
      '[part=entry]': 'A name for the top 20',
      '[part~=again]': 'Play again',
    },
  },
  replay: {
    reach: studyReplay,
    labels: {
      '[part~=seek]': 'Clears, holes and faults',
      '[part~=note]': 'A shorter way for this piece',
      '[part~=next-fault]': 'On to the next fault',
      '[part~=play-from]': 'Take over from here',
    },
  },
  lesson: {
    shows: 'lesson',
    viewport: { width: 1200, height: 720 },
    reach: learn,
    labels: {
      '[part~=task]': 'The task and its goal',
      '[part~=overview]': 'All tasks',
      '[part~=progress]': 'How many are solved',
      '[part~=undo]': 'Takes a piece back',
    },
  },
  programming: {
    shows: 'programming',
    viewport: { width: 1200, height: 800 },
    hasRunningClock: true,
    reach: runCode,
    labels: {
      '[part~=task]': 'The idea, and the task',
      'tetris-lab-editor': 'The pupil’s code',
      '[part~=run]': 'Runs it',
      '.example': 'The result of each example',
    },
  },
  phone: {
    viewport: { width: 360, height: 660 },
    touch: true,
    reach: (page) => play(page, { rules: 'modern' }),
    labels: { ...PLAY_LABELS, '[part=next]': 'The next pieces', '[part=hold]': 'The held piece' },
  },
};
