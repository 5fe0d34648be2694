import { setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import { THEME_NAMES } from '@tetris-elements/page';
import { all, expect, pressKeys, shown, useFont } from '../../../../test/harness/index.js';
import { boxOf, brokenWords, controlsIn, labelOf } from '../../../../test/harness/layout.js';
import { mountStudio, press, verdict } from '../../test/writing.js';

async function* visit() {
  yield 'empty';
  await press(/^Kurs übernehmen/);
  await verdict();
  await press(shown('summary'));
  yield 'puzzle';
  for (const name of ['Fumen', 'Rätsel erzeugen', 'Neue Lektion']) {
    await press(name);
    yield name;
    await pressKeys('Escape');
  }
  await press('Turnier anlegen');
  yield 'tournament';
}

async function faultsOnEveryScreen(attributes, inspect) {
  const studio = await mountStudio(`lang="de" ${attributes}`);
  const faults = [];
  for await (const screen of visit())
    for (const fault of await inspect(all('tetris-dialog')[0] ?? studio)) faults.push(`${screen}: ${fault}`);
  return faults.join('\n');
}

/** Ten cells of 44 px would not fit a phone. */
const smallTargets = (front) =>
  controlsIn(front)
    .filter(
      (each) => Math.min(boxOf(each).width, boxOf(each).height) < (each.role === 'gridcell' ? 24 : 43.9),
    )
    .map((each) => `${labelOf(each)} is too small`);

describe('the look of the studio’s editor, in a wide font', function () {
  useFont('wide');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1366, 768],
  ])
    it(`has large targets and whole words at ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const inspect = (front) => [
        ...smallTargets(front),
        ...brokenWords(front),
        ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
      ];
      expect(await faultsOnEveryScreen('', inspect)).to.equal('');
    });

  for (const theme of THEME_NAMES.slice(0, 2))
    it(`has no fault under axe in the ${theme} theme`, async () => {
      const faults = await faultsOnEveryScreen(`theme="${theme}"`, async (front) => {
        const { passes, violations } = await axe.run(front, { preload: false, resultTypes: ['violations'] });
        expect(passes).to.not.have.length(0);
        return violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
      });
      expect(faults).to.equal('');
    });
});
