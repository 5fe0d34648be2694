import { EditorView } from '@codemirror/view';
import {
  all,
  click,
  control,
  mount,
  rendered,
  shown,
  textOf,
  until,
} from '../../../../test/harness/index.js';
import '../src/main.js';
import { forgetStudioData } from './storage.js';

export const DRAFT_KEY = 'tetris-elements/studio/draft-1';

const stores = [];

/** Waits until each studio of this test has written its lessons, also one that was closed. */
export async function saved() {
  await Promise.all(stores.map(({ settled }) => settled));
  await rendered();
}

beforeEach(forgetStudioData);
afterEach(async () => {
  await Promise.all(stores.splice(0).map(({ settled }) => settled));
  history.replaceState(null, '', location.pathname + location.search);
});

export async function mountStudio(attributes = 'lang="en"') {
  const studio = await mount(`<tetris-studio ${attributes}></tetris-studio>`);
  const { store } = studio.workspace;
  stores.push(store);
  await store.settled;
  await rendered();
  return studio;
}

/** What a reload leaves: the storage and the address alone. */
export function reopen(studio) {
  studio.remove();
  return mountStudio();
}

export const field = (name) => shown(`[name=${name}]`);
export const cell = (column, row) => shown(`[aria-label="Row ${row}, column ${column}"]`);
export const titles = () => all('nav li b').map(textOf);
export const notice = () => all('.notice').map(textOf).join('');

/** The drawn rows, from the highest that has a block. */
export const drawn = () =>
  all('tetris-studio-board')
    .flatMap((board) => all('[role=row]', board))
    .map((row) => [...row.children].map((each) => (each.ariaSelected === 'true' ? 'X' : '.')).join(''))
    .join('/')
    .replace(/^(\.{10}\/?)+/, '');

export const taskStatus = () => until(() => textOf(shown('.status [role=status]')), 'the status of the task');

/** As a paste does, which is much quicker than through the driver. */
export async function fill(input, value) {
  input.value = value;
  input.dispatchEvent(new Event(input.matches('select') ? 'change' : 'input'));
  await rendered();
}

/** Replaces the text of the solution or the starter, as a paste does. */
export async function writeCode(id, code) {
  const view = EditorView.findFromDOM(shown('.cm-editor', shown(`#${id}`)));
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  await rendered();
}

/** Presses a button as a screen reader does. */
export async function press(target) {
  const button = target instanceof Element ? target : await control(target);
  button.focus();
  button.click();
  await rendered();
}

export const lessonFile = (tasks) =>
  JSON.stringify({
    format: 'tetris-elements/lesson',
    version: 1,
    name: 'w1',
    label: 'Week 1',
    tasks,
  });

export function pickFile(content, name = 'week.json') {
  const input = all('input[type=file]', shown('tetris-studio-editor'))[0];
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], name));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}

export async function studioWith(tasks) {
  const studio = await mountStudio();
  pickFile(lessonFile(tasks));
  await until(() => shown('tetris-studio-task'));
  await saved();
  return studio;
}

/** The lesson that the studio would hand out now. */
export async function handedOut() {
  await click(shown('#handout-tab'));
  return shown('tetris-studio-handout').lesson;
}

export const GAP = { label: 'Gap', startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };

/** The titles in the list of lessons. */
export async function storedTitles() {
  await press(/^Your lessons/);
  const found = all('.lessons li b').map(textOf);
  await press('Close');
  return found;
}
