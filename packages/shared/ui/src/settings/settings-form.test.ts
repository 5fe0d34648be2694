import { setViewport } from '@web/test-runner-commands';
import '@tetris-elements/emmet';
import {
  all,
  click,
  control,
  expect,
  focused,
  isShown,
  layoutVariants,
  mount,
  nameOf,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  useFont,
} from '../../../../../test/harness/index.js';
import { boxOf, brokenWords, clipped, outOfView } from '../../../../../test/harness/layout.js';
import { dialog, mountApp, part } from '../../../../apps/app/test/screens.js';
import { eachSection, mountSettings } from '../../../../elements/settings/test/form.js';

const headings = (root) => all('[part~=group] h3', root).filter(isShown).map(textOf);

describe('the sections of the settings', () => {
  it('show one at a time, and tell which', async () => {
    const { form } = await mountSettings();
    expect(headings(form)).to.deep.equal(['Language and look']);
    await click('Sound');
    expect(headings(form)).to.deep.equal(['Sound']);
    const chosen = all('[aria-selected=true]', form);
    expect(chosen.map(nameOf)).to.deep.equal(['Sound']);
    expect(chosen[0].getAttribute('aria-controls')).to.equal(shown('[role=tabpanel]', form).id);
  });

  it('are one stop for Tab; arrows, Home and End go through them, and reach neither game nor page', async () => {
    stopClock();
    const { game, form } = await mountSettings('keyboard="page"');
    game.send({ type: 'start' });
    (await control('Look')).focus();
    const strays = [record(game, 'tetris-action'), record(document, 'keydown')];
    const visited = [];
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'End', 'ArrowUp', 'Home']) {
      await pressKeys(key);
      visited.push(nameOf(focused()));
      expect(focused()).to.equal(shown('[aria-selected=true]', form));
    }
    expect(visited).to.deep.equal(['More', 'Look', 'Round', 'More', 'By ear', 'Look']);
    expect(strays).to.deep.equal([[], []]);
    await pressKeys('Tab');
    expect(nameOf(focused())).to.equal('Language');
  });

  it('leave alone a key that comes just after the page has hidden them', async () => {
    const { form } = await mountSettings();
    const tab = await control('Look');
    const key = new KeyboardEvent('keydown', { key: 'End', bubbles: true, cancelable: true });
    form.hidden = true;
    tab.dispatchEvent(key);
    form.hidden = false;
    await rendered();
    expect([key.defaultPrevented, ...headings(form)]).to.deep.equal([false, 'Language and look']);
  });

  it('go on with the left arrow where the writing runs that way, past a tab that the page has hidden', async () => {
    const { game } = await mountSettings('lang="ar"');
    game.addLanguage('ar', {});
    await mount('<style>::part(round-tab) { display: none }</style>');
    (await control('Look')).focus();
    await pressKeys('ArrowLeft');
    expect(nameOf(focused())).to.equal('Field');
  });

  it('are not worth tabs for Emmet’s few settings', async () => {
    const game = await mount('<emmet-game></emmet-game>');
    await click('Settings');
    expect(headings(game)).to.deep.equal(['Language and look', 'Typing', 'On this computer']);
    expect(all('[role=tab]', game)).to.deep.equal([]);
  });

  describe('in the app’s dialog', () => {
    useFont('wide');
    afterEach(() => setViewport({ width: 800, height: 600 }));

    for (const [width, height] of layoutVariants([
      [280, 560],
      [390, 844],
      [844, 390],
      [1366, 768],
    ])) {
      for (const lang of layoutVariants(['de', 'fr'])) {
        it(`fit ${width} × ${height} in ${lang}, and the tabs stay where they are`, async () => {
          await setViewport({ width, height });
          await mountApp(`lang="${lang}" translations="/xliff/fr.xlf"`);
          await control(lang === 'de' ? 'Einstellungen' : 'Réglages');
          (await part('button settings')).click();
          await rendered();
          const front = await dialog();
          const box = shown('dialog', front);
          for (const animation of box.getAnimations()) animation.finish();
          const placeOfTabs = () => boxOf(shown('[role=tablist]', front)).toJSON();
          const first = placeOfTabs();
          for await (const section of eachSection(front)) {
            const faults = [clipped, brokenWords, outOfView].flatMap((check) => check(front));
            expect(faults, section).to.deep.equal([]);
            expect(placeOfTabs(), section).to.deep.equal(first);
            expect(box.scrollHeight, section).to.be.at.most(box.clientHeight + 1);
          }
        });
      }
    }
  });
});
