import { setViewport } from '@web/test-runner-commands';
import {
  all,
  click,
  control,
  eventually,
  expect,
  expectText,
  layoutVariants,
  mount,
  pickFile,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
  useFont,
} from '../../../../test/harness/index.js';
import { THEMES } from '../../../../test/harness/axe.js';
import { boxOf, clipped, outOfView } from '../../../../test/harness/layout.js';
import { install } from '../../../shared/store/test/raw.js';
import { contrast } from '../../../shared/ui/test/contrast.js';
import { dialog, mountApp, part, press } from '../test/screens.js';

const CORNER = 'position: absolute; top: 0; left: 0';

describe('the look of <tetris-app>', () => {
  useFont('wide');
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('sets the chosen rules and mode apart in every theme, and where field and surface have one colour', async () => {
    const game = await mountApp();
    const fillOf = (name) => getComputedStyle(shown(`[part~=option][part~=${name}]`, game)).backgroundColor;
    const looks = [
      ...THEMES.map((theme) => [theme, '']),
      ['bib', '--tetris-field: #fff; --tetris-on-field: #000'],
    ];
    for (const [theme, style] of looks) {
      Object.assign(game, { theme, style });
      await rendered();
      const surface = getComputedStyle(shown('[part=header]', game)).backgroundColor;
      for (const [chosen, other] of [
        ['bib', 'modern'],
        ['marathon', 'sprint'],
      ]) {
        expect(contrast(fillOf(chosen), surface), `${theme} ${chosen}`).to.be.above(7);
        expect(contrast(fillOf(other), surface), `${theme} ${other}`).to.be.below(1.5);
      }
    }
  });

  it('has the name and the result’s buttons in view at 125 % on a phone on its side, in larger text', async () => {
    await setViewport({ width: 667, height: 331 });
    const game = await mountApp(`lang="de" rules="modern" mode="relaxed" style="${CORNER}"`);
    localStorage.setItem(
      `tetris-elements/tetris/${game.storage}/name`,
      '{"name":"Maximiliane von Musterma"}',
    );
    game.send({ type: 'start' });
    topOut(game);
    await control(/^Ich bin Max/);
    const fontSize = () => parseFloat(getComputedStyle(shown('.result', game)).fontSize);
    const usual = fontSize();
    game.send({ type: 'configure', settings: { scale: 125 } });
    await rendered();
    expect([...outOfView(await dialog()), ...clipped(await dialog())]).to.eql([]);
    expect(fontSize()).to.be.above(usual * 1.15);
  });

  it('shows the button that names the latest entry in a phone’s short list', async () => {
    await setViewport({ width: 360, height: 640 });
    const game = await mountApp(`rules="modern" style="${CORNER}"`);
    const best = { list: 'modern/marathon', name: 'Ada', value: 90_000, at: 0 };
    await install(`tetris-elements/tetris/${game.storage}`, { scores: [best] });
    game.send({ type: 'start' });
    topOut(game);
    await part('name-field');
    game.send({ type: 'abort' });
    const [button] = [await part('add-name'), await part('history')];
    await eventually(() =>
      expect(boxOf(button).bottom).to.be.at.most(boxOf(button.closest('.ranking')).bottom + 1),
    );
  });

  it('gives the first hint’s room to the field', async () => {
    await setViewport({ width: 360, height: 640 });
    const game = await mountApp(`style="${CORNER}"`);
    await press('start');
    await part('hint');
    tap(game, 'hard-drop', 'hard-drop');
    await rendered();
    expect(boxOf(await part('controls')).top - boxOf(await part('board')).bottom).to.be.below(12);
  });

  for (const [width, height, rules] of layoutVariants([
    [1366, 768, 'modern'],
    [1366, 768, 'bib'],
    [844, 390, 'modern'],
    [667, 375, 'bib'],
  ])) {
    it(`gives the opponent a field nearly as large as the player’s at ${width} × ${height}, under ${rules}`, async () => {
      await setViewport({ width, height });
      const game = await mountApp(`rules="${rules}" mode="versus" style="${CORNER}"`);
      game.send({ type: 'start' });
      await rendered();
      const [own, other] = all('[part=field]', game).map((field) => boxOf(field).width);
      expect(other / own).to.be.within(0.75, 1);
      expect(outOfView(game)).to.eql([]);
    });
  }

  for (const [width, height] of layoutVariants([
    [360, 640],
    [375, 553],
    [667, 331],
    [600, 700],
    [1024, 700],
  ])) {
    it(`fits a start area without high scores into ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const game = await mountApp(`lang="de" seed="7b" style="${CORNER}"`);
      for (const change of [() => {}, () => click('Duell'), () => (game.mode = 'ultra')]) {
        await change();
        await rendered();
        expect([...outOfView(game), ...clipped(game)]).to.eql([]);
      }
    });
  }
});

describe('a text that names a control', () => {
  const pathOf = (element) => shown('path', element).getAttribute('d');

  it('shows the icon of a button that has no name on it, in a hint and in the rules', async () => {
    const game = await mountApp(
      'lang="de" mode="relaxed" queue="OO" start-board="XXX....XXX" goal-lines="1" piece-limit="2" assist',
    );
    await press('start');
    const undo = pathOf(await part('button undo'));
    tap(game, 'rotate-left', 'left', 'left', 'left', 'left', 'hard-drop');
    await press('hint');
    await expectText(game, 'So ist nicht mehr zu gewinnen');
    expect([pathOf(await part('advice')), textOf(game).includes('Neustart')]).to.eql([undo, false]);
    await press('pause');
    await press('rules');
    expect(pathOf(all('th', game).find((name) => textOf(name) === 'Rückgängig'))).to.equal(undo);
  });

  it('names the button for replay files only where there is one', async () => {
    const replay = '{"format": "tetris-elements/replay"}';
    const loose = await mount('<tetris-game><tetris-saves view="list"></tetris-saves></tetris-game>');
    await until(() => shown('[part~=import]', loose));
    pickFile(loose, replay, 'round.json');
    await expectText(loose, 'This is a replay, not a saved game.');
    expect(textOf(loose)).not.to.include('Watch');
    loose.remove();
    const game = await mountApp();
    await press('load');
    await part('import');
    pickFile(shown('tetris-saves[view=list]', game), replay, 'round.json');
    await expectText(game, 'Open it with “Watch a replay from a file”');
  });

  it('speaks of the page only where the game stands in one', async () => {
    const game = await mountApp('lang="de"');
    await press('settings');
    expect((await control('Sprache')).selectedOptions[0].label).to.equal('Wie die Seite');
    game.remove();
    await mountApp('lang="de" standalone');
    await press('settings');
    expect((await control('Sprache')).selectedOptions[0].label).to.equal('Standard');
  });
});
