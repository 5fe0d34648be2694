import { executeServerCommand } from '@web/test-runner-commands';
import sinon from 'sinon';
import {
  all,
  click,
  control,
  eventually,
  expect,
  mount,
  rendered,
  shown,
  textOf,
} from '../../../../test/harness/index.js';
import '../src/arena/arena.js';
import { closeTab } from './storage.js';
import { mountTab } from './tab.js';
import { fill } from './writing.js';

/** With what the build puts into the studio's page. */
export async function mountArena(lang) {
  const library = await mount('<script type="application/json" id="tetris-library"></script>');
  library.textContent = JSON.stringify({ bots: await executeServerCommand('bot-kit') });
  const tab = await mountTab('tetris-studio-arena', undefined, lang);
  await tab.settled;
  await rendered();
  return tab;
}

export async function reload(tab) {
  await tab.settled;
  tab.remove();
  return mountArena();
}

export async function openNewTab(tab) {
  await tab.settled;
  tab.remove();
  closeTab();
  return mountArena();
}

/** As a reload, but the page gets no chance to change `sessionStorage` as it goes. */
export async function crash(tab) {
  await tab.settled;
  const session = { ...sessionStorage };
  tab.remove();
  await eventually(async () => expect((await navigator.locks.query()).held).to.be.empty);
  Object.assign(sessionStorage, session);
  return mountArena();
}

/** With one core, all rounds are played on the page, whose clock a test can stop. */
export function setCores(count) {
  sinon.stub(navigator, 'hardwareConcurrency').get(() => count);
}

export const FIRST = 'export default ({ placements }) => placements[0];';

export const WAITS = 'export default () => new Promise(() => {});';

/** Drops files, given by name and content, and waits until they are read. */
export async function dropBots(tab, files, target = tab) {
  const items = Object.entries(files).map(([name, content]) => ({
    webkitGetAsEntry: () => null,
    getAsFile: () => new File([content], name),
  }));
  const event = new Event('drop', { bubbles: true, composed: true, cancelable: true });
  const dataTransfer = { types: ['Files'], files: items.map((item) => item.getAsFile()), items };
  target.dispatchEvent(Object.assign(event, { dataTransfer, clientX: 0, clientY: 0 }));
  await rendered();
  await eventually(() => expect(textOf(shown('.bot-list', tab))).not.to.match(/Reading|gelesen/));
  await rendered();
}

/** Fills the form's fields, by their labels. A busy machine must not make a correct bot late. */
export async function fillForm(tab, fields) {
  shown('.contest details', tab).open = true;
  const values = {
    Rounds: '1',
    'Piece limit': '6',
    'Time for a move': '20000',
    Discipline: 'survival',
    ...fields,
  };
  for (const [label, value] of Object.entries(values))
    await fill(await control(new RegExp(`^${label}`), tab), value);
}

export const statusOf = (tab) => textOf(all('#status', tab)[0]);

export async function contestEnded(tab) {
  await rendered();
  await eventually(() => expect(shown('progress', tab), statusOf(tab)).to.be.undefined);
}

export async function playContest(tab, fields) {
  await fillForm(tab, fields);
  await click(shown('.run', tab));
  await contestEnded(tab);
}

export const dialogOf = (tab) => textOf(all('tetris-dialog', tab)[0]);

export const leftOutOf = (tab) => all('.left-out li', tab).map(textOf);

export const placesOf = (tab) => all('td.place', tab).map(textOf);

export const botListOf = (tab) => all('.bot-list li', tab).map(textOf);

/** Each bot's name and rounds finished, and its error if it has one. */
export const tableOf = (tab) =>
  all('tbody', tab).map((body) => {
    const [, name, won] = body.rows[0].cells;
    return [name, won, body.querySelector('.problem')].filter(Boolean).map(textOf).join(' ');
  });

export const fixture = async (name) => (await fetch(new URL(`./${name}`, import.meta.url))).json();
