import { executeServerCommand } from '@web/test-runner-commands';
import {
  all,
  control,
  eventually,
  expect,
  mount,
  rendered,
  shown,
  textOf,
} from '../../../test/harness/index.js';
import { drag } from './results-tab.js';
import { mountTab } from './tab.js';
import { fill } from './writing.js';

/** With what the build puts into the studio's page. */
export async function mountArena(lang) {
  const library = await mount('<script type="application/json" id="tetris-library"></script>');
  library.textContent = JSON.stringify({ bots: await executeServerCommand('bot-kit') });
  return mountTab('tetris-studio-arena', undefined, lang);
}

export const FIRST = 'export default ({ placements }) => placements[0];';

/** Drops files, given by name and content, and waits for a word on the last. */
export async function dropBots(tab, files) {
  const before = textOf(shown('.roster', tab));
  const dropped = Object.entries(files).map(([name, content]) => new File([content], name));
  drag('drop', dropped, tab);
  await eventually(() => expect(textOf(shown('.roster', tab))).not.to.equal(before));
  await rendered();
}

/** Fills the form's fields, by their labels. A busy machine must not make a sound bot late. */
export async function arrange(tab, fields) {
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

export const statusOf = (tab) => textOf(tab.shadowRoot.getElementById('status'));

export async function contestEnded(tab) {
  await rendered();
  await eventually(() => expect(shown('progress', tab), statusOf(tab)).to.be.undefined);
}

export const rosterOf = (tab) => all('.roster li', tab).map(textOf);

/** Each bot's name and rounds finished, and its error if it has one. */
export const tableOf = (tab) =>
  all('tbody', tab).map(({ rows: [{ cells }, error] }) =>
    [cells[1], cells[2], error].filter(Boolean).map(textOf).join(' '),
  );
