// The ways through the studio that take several right steps in a row, and what must hold at their ends.
import { oneIn, pick } from './chance.js';
import { clickOn, closeDialogs, files } from './hands.js';
import { check } from './invariants.js';
import { count, journal } from './journal.js';
import { checkNothingLeft, sandboxesEnded } from './leftovers.js';
import { all, around, focused, openModals } from './screen.js';
import { arena, inTab, results } from './studio-work.js';
import { nextPicture, pass, settle, until } from './world.js';

const MOST_BOTS = 100;
const MOST_TASKS = 100;

export const currentTab = () =>
  all('[role=tabpanel]:not([hidden])').find(({ parentNode }) => parentNode.localName === 'main').id;

export const sample = (name) => files.find((file) => file.name === name);

export function drop(file) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  return file.name;
}

export function pressKey(key) {
  focused().dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }),
  );
  return key;
}

/** A bot that is being tried may finish at any moment, and its replay then opens. */
async function press(selector, where) {
  await closeDialogs();
  // A show that has just been closed leaves the full screen with the next picture.
  if (document.fullscreenElement) await nextPicture().then(settle);
  await clickOn(selector, `${where} in the studio`);
}

/** Also leaves the trial of a lesson, or a match. */
async function openTab(tab) {
  await press(`#${tab}-tab`, 'above the tabs');
  check(currentTab() === tab, `Stuck: the studio does not turn to "${tab}".`);
  if (tab === 'write' && inTab('editor', 'tetris-studio-preview').length)
    await press('#back', 'above the lesson');
  if (tab === 'arena' && inTab('arena', 'tetris-studio-bot-match').length)
    await press('.leave-match', 'above the match');
}

/** Leaves all that plays or runs. */
async function stopAll() {
  arena().stop();
  await openTab('write');
  await openTab('arena');
  await until(() => !results().isReading, 'Stuck: Results reads on.');
  await sandboxesEnded('after all was stopped');
}

/** A table as `place name` for each row. */
const placesIn = (rows, place, name) =>
  rows.map((row) => [place, name].map((cell) => row.querySelector(cell).textContent.trim()).join(' ')).sort();

const scene = () => inTab('show', 'dialog')[0].dataset.scene;

/** Starts the show whose button has the focus, goes through all its scenes, and gives its podium and its table. */
async function watchShow(inspect) {
  check(currentTab() === 'projector', 'Stuck: the studio does not turn to the projector.');
  await inspect();
  await clickOn('.entry .primary', 'with the focus', (button) => button === focused());
  let podium;
  for (let presses = 0; scene() !== 'table'; presses++) {
    check(presses < 200, `Stuck: the show stays at its ${scene()}.`);
    await inspect();
    podium = inTab('show', '.podium .names > *').map(
      (name) => `${name.closest('li').dataset.place} ${name.textContent.trim()}`,
    );
    await pass(1000);
    pressKey('PageDown');
    await settle();
  }
  await inspect();
  const table = placesIn(inTab('show', '[role=row]'), '.medal', '[role=rowheader]');
  // It is closed while it plays.
  for (const key of ['Home', 'PageDown']) await settle(pressKey(key));
  await closeDialogs();
  await checkNothingLeft('after the show');
  return { podium: podium.sort(), table };
}

function checkShow({ podium, table }, places) {
  const best = places.filter((row) => /^[123] /.test(row));
  check(best.length && `${podium}` === `${best}`, `The podium has ${podium}, but the table has ${places}.`);
  check(`${table}` === `${places}`, `The show ends with ${table}, but the table has ${places}.`);
}

const BOTS = {
  Ada: 'export default ({ placements }) => placements.find(({ lines }) => lines) ?? placements.at(-1);',
  Bob: 'export default ({ placements }) => placements[0];',
  Cem: 'export default ({ placements, pieces }) => placements[pieces < 2 ? 1 : 999];',
};

/** A saved arena whose hidden contest has yet to be played. The bots of the list could take any time. */
function unplayedContest(discipline) {
  const format = discipline === 'versus' ? 'knockout' : undefined;
  const limits = { rounds: 1, pieces: 4, timeLimit: 20_000, think: 0 };
  const settings = { discipline, format, rules: pick(['bib', 'modern']), seed: `${journal.step}`, ...limits };
  const entrants = Object.entries(BOTS).map(([name, source]) => ({ name, source, path: `${name}.js` }));
  const contests = [{ settings, entrants, bouts: [], isHidden: true }];
  const content = { format: 'tetris-elements/arena', version: 3, bots: [], leftOut: [], contests };
  return new File([JSON.stringify(content)], 'unplayed.json');
}

const CONTINUE = '.contest #status + button';
const SHOW_BUTTONS = '.contest > .bar + .bar > .actions:first-child > button';

/** Only this table is in Results afterwards. */
async function openTable(name) {
  await openTab('results');
  if (!results().isEmpty) {
    await press('tetris-studio-storage-switch + .commands > :last-child', 'that clears the table');
    await clickOn('[part~=yes]', 'in the question');
  }
  await stopAll();
  await openTab('results');
  drop(sample(name));
  await until(() => results().shown && !results().isBusy, `Stuck: Results never ends its check of ${name}.`);
}

export const ROUTES = {
  async 'way to write'(inspect) {
    await openTab('write');
    // The buttons for a puzzle, and for the three kinds that are answered.
    for (const position of [1, 4, 5, 6]) {
      const before = inTab('editor', 'nav li').length;
      if (before === MOST_TASKS) return;
      await press(
        `${before ? '.tasks .adding' : '.first-steps'} button:nth-of-type(${position})`,
        'that adds a task',
      );
      check(inTab('editor', 'nav li').length === before + 1, 'Stuck: the studio adds no task.');
      await inspect();
    }
    await press('#lessons', 'beside the title');
    await inspect();
    await closeDialogs();
  },

  async 'way to a bot'() {
    await openTab('arena');
    const before = inTab('arena', '.bot-list li').length;
    if (before >= MOST_BOTS) return;
    await press('.bot-list .adding > button', 'that adds a bot');
    check(inTab('arena', '.bot-list li').length === before + 1, 'Stuck: the studio adds no bot.');
  },

  async tournament(inspect) {
    await openTable('tournament.json');
    const places = placesIn(inTab('ranking', 'tbody tr'), '.place', 'bdi');
    await inspect();
    // The teacher's own lesson of that name comes first, and the monkey may have given it another tournament.
    if (!places.length && results().shown.lesson.edited) return;
    await press('[aria-labelledby=ranking] .actions > button', 'above the ranking');
    checkShow(await watchShow(inspect), places);
    count('work', 'tournament shown');
  },

  async answers(inspect) {
    await openTable('results-v2.json');
    await press('td > .mark', 'in the table');
    await inspect();
    await closeDialogs();
    await checkNothingLeft('after the answers are checked');
  },

  async contest(inspect) {
    await stopAll();
    const discipline =
      !journal.coverage.work?.['contest shown'] || oneIn(2) ? 'versus' : pick(['dig', 'survival']);
    const contest = () => arena().contests.of(discipline);
    drop(unplayedContest(discipline));
    await settle();
    if (openModals().length) await clickOn('[part~=yes]', 'in the question');
    await inspect();
    await press(CONTINUE, 'that continues the contest');
    await inspect();
    await until(() => contest().bouts.length, 'Stuck: the contest plays no round.');
    // On a fast machine it may be over by now.
    if (arena().run) await press('.contest .run', 'that stops the contest');
    const played = contest().bouts;
    await inspect();
    await sandboxesEnded('after Stop');
    if (inTab('arena', CONTINUE).length) await press(CONTINUE, 'that continues the contest');
    await until(() => !arena().run, 'Stuck: the contest never ends.');
    const isKept = played.every(
      (round, index) => JSON.stringify(round) === JSON.stringify(contest().bouts[index]),
    );
    check(isKept, 'A result is lost as the contest continues.');
    await inspect();
    await press(`${SHOW_BUTTONS}:first-child`, 'that leads to the projector');
    const show = await watchShow(inspect);
    await openTab('arena');
    check(!inTab('arena', '.contest table').length, 'A hidden result shows before it is revealed.');
    await press(`${SHOW_BUTTONS}:last-child`, 'that reveals the result');
    checkShow(show, placesIn(inTab('arena', '.contest tbody'), '.place', 'bdi'));
    count('work', 'contest shown');
  },
};

export const shownContest = () => arena().runningContest ?? arena().contests.of(arena().form.discipline);

/** A hidden contest shows no table and no duel, and the projector's list names no bot of any contest. */
export function auditHiding() {
  const isTable = (element) => !around(element).some(({ localName }) => localName === 'tetris-dialog');
  const showsResult = inTab('arena', '.contest table, .duels').some(isTable);
  check(!showsResult || !shownContest().isHidden, 'A hidden result shows in the arena.');
  if (currentTab() !== 'projector') return;
  const list = inTab('projector', '.entry[data-id]')
    .map(({ textContent }) => textContent)
    .join();
  check(
    !Object.keys(BOTS).some((name) => list.includes(name)),
    'A hidden result shows in the projector’s list.',
  );
}
