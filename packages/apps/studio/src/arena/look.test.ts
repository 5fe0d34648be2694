import { setViewport } from '@web/test-runner-commands';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  click,
  control,
  expect,
  pressKeys,
  shown,
  until,
  useFont,
} from '../../../../../test/harness/index.js';
import { faultsOn, layoutFaultsAt } from '../../test/look.js';
import { contestEnded, dropBots, FIRST, mountArena } from '../../test/arena-tab.js';
import { forgetStudioData } from '../../test/storage.js';
import { fill } from '../../test/writing.js';

const TYPO = 'export default () => { console.log("Hallo"); return fehlt; };';

async function* visit(tab) {
  yield 'empty';
  await click('Bot schreiben');
  await click('Herunterladen');
  yield 'naming';
  await pressKeys('Escape');
  await dropBots(tab, { 'Tippfehler.js': TYPO, 'Kopie.js': TYPO, 'Erster.js': FIRST, 'bot.py': 'print()' });
  await fill(shown('.contest input', tab), '1');
  await fill(shown('.contest select', tab), 'versus');
  await click(shown('.run', tab));
  await contestEnded(tab);
  yield 'table';
  await click(shown('table button', tab));
  await until(() => shown('tetris-opponent'), 'the replay');
  yield 'watching';
  await pressKeys('Escape');
  await fill(await control(/^Turnierform/, tab), 'knockout');
  await click(shown('.run', tab));
  await contestEnded(tab);
  yield 'knockout';
}

describe('the look of the arena, in a wide font', function () {
  useFont('wide');
  beforeEach(forgetStudioData);
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('has no fault under axe, and large targets and whole words on a phone, also on its side', async () => {
    const tab = await mountArena('de');
    const layoutFaults = layoutFaultsAt([360, 640], [844, 390], [800, 600]);
    expect(await faultsOn(visit(tab), tab, axeFaults, layoutFaults)).to.equal('');
  });
});
