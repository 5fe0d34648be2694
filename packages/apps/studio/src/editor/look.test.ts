import { setViewport } from '@web/test-runner-commands';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import { axeFaults } from '../../../../../test/harness/axe.js';
import { expect, pressKeys, shown, until, useFont, variants } from '../../../../../test/harness/index.js';
import { faultsOn, layoutFaultsAt } from '../../test/look.js';
import { field, fill, mountStudio, press, taskStatus, writeCode } from '../../test/writing.js';

async function* visit() {
  yield 'empty';
  await press('Tetris-Kurs übernehmen');
  await taskStatus();
  await press(shown('summary'));
  yield 'puzzle';
  for (const name of ['Fumen', 'Rätsel erzeugen', /^Ihre Lektionen/]) {
    await press(name);
    yield String(name);
    await pressKeys('Escape');
  }
  await press('Turnier anlegen');
  yield 'tournament';
  await press('Funktion anlegen');
  await writeCode('solution', 'function top(board) {\n  return board.slice(0, 1);\n}');
  await fill(field('calls'), "['XX........', '.X........']");
  await until(() => shown('#calls-values li'));
  yield 'code';
  await press('Bot-Aufgabe anlegen');
  await press(shown('summary'));
  yield 'bot';
  await press('Emmet-Aufgabe anlegen');
  await fill(field('answer'), 'ul>li*3');
  yield 'emmet';
}

describe('the look of the studio’s editor, in a wide font', function () {
  useFont('wide');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('has large targets and whole words on a phone, on its side and on a laptop', async () => {
    const studio = await mountStudio('lang="de"');
    const check = layoutFaultsAt([360, 640], [844, 390], [1366, 768]);
    expect(await faultsOn(visit(), studio, check)).to.equal('');
  });

  for (const theme of variants(THEME_NAMES.slice(0, 2)))
    it(`has no fault under axe in the ${theme} theme`, async () => {
      const studio = await mountStudio(`lang="de" theme="${theme}"`);
      expect(await faultsOn(visit(), studio, axeFaults)).to.equal('');
    });
});
