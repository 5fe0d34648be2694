// The teacher's lessons and the bots survive a reload. Both are read off the screen.
import { check } from './invariants.js';
import { count, journal } from './journal.js';
import { all, everything } from './screen.js';
import { settle } from './world.js';

/** The matches in one of the studio's tabs, on show or not. */
export const inTab = (name, selector) =>
  everything(all(`tetris-studio-${name}`)[0].shadowRoot).filter((element) => element.matches(selector));

/** The list of tasks, and all of the selected task. Going to another would store the lesson, and so hide a loss. */
const draft = () =>
  JSON.stringify({
    fields: inTab(
      'editor',
      '.lesson-bar input[name], [aria-labelledby=task] :is(input, textarea, select)',
    ).map((field) => (field.matches('[type=radio], [type=checkbox]') ? field.checked : field.value)),
    lessons: inTab('editor', '#lessons .count')[0]?.textContent,
    titles: inTab('editor', 'nav li b').map(({ textContent }) => textContent),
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

/** Waits until the studio has read and written its databases. */
async function stored() {
  await all('tetris-studio')[0].workspace.store.settled;
  await all('tetris-studio-arena')[0].settled;
  await settle();
}

export async function noteWork() {
  await stored();
  journal.notes.work = { draft: draft(), bots: await bots() };
}

export async function auditWork() {
  const { work } = journal.notes;
  if (!work) return;
  delete journal.notes.work;
  await stored();
  check(draft() === work.draft, `The draft is lost: ${work.draft} has become ${draft()}`);
  if (inTab('editor', 'nav li').length) count('work', 'draft kept');
  const found = await bots();
  for (const bot of work.bots) {
    check(found.includes(bot), `A bot is lost: ${bot}`);
    found.splice(found.indexOf(bot), 1);
    count('work', 'bot kept');
  }
}
