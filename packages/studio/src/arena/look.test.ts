import { setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import { all, click, expect, pressKeys, shown, until, useFont } from '../../../../test/harness/index.js';
import { boxOf, brokenWords, controlsIn, labelOf } from '../../../../test/harness/layout.js';
import { contestEnded, dropBots, mountArena } from '../../test/arena-tab.js';
import { fill } from '../../test/writing.js';

async function* visit(tab) {
  yield 'empty';
  await click('Bot schreiben');
  await dropBots(tab, { 'Tippfehler.js': 'export default () => fehlt;' });
  await fill(shown('.contest input', tab), '1');
  await fill(shown('.contest select', tab), 'versus');
  await click(shown('.run', tab));
  await contestEnded(tab);
  yield 'table';
  await click(shown('table button', tab));
  await until(() => shown('tetris-opponent'), 'the replay');
  yield 'watching';
  await pressKeys('Escape');
}

async function faultsOnEveryScreen(inspect) {
  const tab = await mountArena('de');
  const faults = [];
  for await (const screen of visit(tab))
    for (const fault of await inspect(all('tetris-dialog')[0] ?? tab)) faults.push(`${screen}: ${fault}`);
  return faults.join('\n');
}

describe('the look of the arena, in a wide font', function () {
  useFont('wide');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ])
    it(`has large targets and whole words at ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const inspect = (front) => [
        ...controlsIn(front)
          .filter(
            (each) => each.localName === 'button' && Math.min(boxOf(each).width, boxOf(each).height) < 43.9,
          )
          .map((each) => `${labelOf(each)} is too small`),
        ...brokenWords(front),
        ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
      ];
      expect(await faultsOnEveryScreen(inspect)).to.equal('');
    });

  it('has no fault under axe', async () => {
    const faults = await faultsOnEveryScreen(async (front) => {
      const { passes, violations } = await axe.run(front, { preload: false, resultTypes: ['violations'] });
      expect(passes).to.not.have.length(0);
      return violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    });
    expect(faults).to.equal('');
  });
});
