import { all, eventually, expect, nameOf, rendered, textOf } from '../../../../test/harness/index.js';
import '../src/results/results.js';
import { mountTab } from './tab.js';

export const mountResults = (lesson, lang) => mountTab('tetris-studio-results', lesson, lang);

/** Takes the tab off the page once all is stored, and mounts another, as a reload does. */
export async function reloaded(tab, between = () => {}) {
  await tab.store.settled;
  tab.remove();
  between();
  const next = await mountResults(tab.lesson);
  await next.store.settled;
  await checked(next);
  return next;
}

export const statusOf = (tab) => textOf(tab.shadowRoot.getElementById('status'));

export async function checked(tab) {
  await rendered();
  await eventually(() => expect(statusOf(tab)).not.to.match(/Checking|Wird geprüft/));
  await rendered();
}

/** False if the browser is kept from opening the files in place of the page. */
export function drag(type, files, target = document.body) {
  const event = new Event(type, { bubbles: true, composed: true, cancelable: true });
  const items = files.map((file) => ({ webkitGetAsEntry: () => null, getAsFile: () => file }));
  return target.dispatchEvent(Object.assign(event, { dataTransfer: { types: ['Files'], files, items } }));
}

export async function drop(tab, ...files) {
  drag('drop', files, tab);
  await checked(tab);
}

/** Each row of the table as a screen reader has it: the name with its notes, the sum, and a mark for each task. */
export const tableOf = (tab) =>
  all('[role=grid] tbody tr', tab).map(({ cells }) =>
    [...cells].map((cell) => nameOf(cell.querySelector('button') ?? cell)),
  );

export const footOf = (tab) => [...all('[role=grid] tfoot tr', tab)[0].cells].map(textOf);

export const rankingOf = (tab) =>
  all('[aria-labelledby=ranking] tbody tr', tab).map(({ cells }) => [...cells].slice(0, 3).map(textOf));

export const leftOutOf = (tab) => all('.left-out li', tab).map(textOf);

export const markAt = (tab, row, task) =>
  all('[role=grid] tbody tr', tab)[row].querySelectorAll('.mark')[task];

export const dialogText = (tab) => textOf(all('tetris-dialog', tab)[0]);
