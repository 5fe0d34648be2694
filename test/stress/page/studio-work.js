// The teacher's lessons, the bots, the hand-ins and the contests survive a reload.
import { check } from './invariants.js';
import { count, journal } from './journal.js';
import { all, inside } from './screen.js';
import { settle, until } from './world.js';

/** The matches in one of the studio's tabs, on show or not. */
export const inTab = (name, selector) => inside(all(`tetris-studio-${name}`)[0], selector);

export const arena = () => all('tetris-studio-arena')[0].model;
export const results = () => all('tetris-studio-results')[0].results;

/** The list of tasks, and all of the selected task. Going to another would store the lesson, and so hide a loss. */
const draft = () =>
  JSON.stringify({
    fields: inTab(
      'editor',
      '.lesson-bar input[name], [aria-labelledby=task] :is(input, textarea, select)',
    ).map((field) => (field.matches('[type=radio], [type=checkbox]') ? field.checked : field.value)),
    code: inTab('editor', '.code-field tetris-lab-editor').map(({ code }) => code),
    lessons: inTab('editor', '#lessons .count')[0]?.textContent,
    // The list shows a number for a task without a title, which changes once an earlier task's values are worked out.
    titles: all('tetris-studio')[0].workspace.editor.lesson.tasks.map(({ label }) => label),
    boards: inTab('editor', '.thumbnail path').map((path) => path.getAttribute('d')),
  });

/** The name and the code of each bot that has any. */
async function bots() {
  const found = [];
  for (const button of inTab('arena', '.bot-list li button')) {
    button.click();
    await settle();
    const fields = inTab('arena', '.bot :is(input, tetris-lab)').map(({ value, code }) => value ?? code);
    if (fields.length) found.push(JSON.stringify(fields));
  }
  return found;
}

/** The tab shows one lesson and one discipline at a time, so these come from the models. */
const classData = () => [
  ...results()
    .save()
    .handIns.map(({ path, handIn }) => `the hand-in ${path} of ${handIn.pupil}`),
  ...arena().contests.all.flatMap(({ id, isHidden, bouts }) => [
    `the ${isHidden ? 'hidden' : 'revealed'} contest ${id}`,
    ...bouts.map(
      ({ performances }, index) => `round ${index} of ${id}, ${performances.map(({ score }) => score)}`,
    ),
  ]),
];

/** Waits until the studio has read and written its databases. */
async function stored() {
  await all('tetris-studio')[0].workspace.store.settled;
  await until(() => all('tetris-studio-results').length && !results().isReading, 'Stuck: Results reads on.');
  await all('tetris-studio-results')[0].store.settled;
  await arena().settled;
  await settle();
}

export async function noteWork() {
  await stored();
  // A running contest adds rounds that are not stored yet.
  const data = classData();
  await stored();
  journal.notes.work = { draft: draft(), data, bots: await bots() };
}

export async function auditWork() {
  const { work } = journal.notes;
  if (!work) return;
  delete journal.notes.work;
  await stored();
  check(draft() === work.draft, `The draft is lost: ${work.draft} has become ${draft()}`);
  if (inTab('editor', 'nav li').length) count('work', 'draft kept');
  const data = classData();
  for (const item of work.data) {
    check(data.includes(item), `A result is lost: ${item}`);
    count('work', item.includes('hand-in') ? 'hand-in kept' : 'contest kept');
  }
  const found = await bots();
  for (const bot of work.bots) {
    check(found.includes(bot), `A bot is lost: ${bot}`);
    found.splice(found.indexOf(bot), 1);
    count('work', 'bot kept');
  }
}
