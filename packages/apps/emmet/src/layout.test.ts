import { setViewport } from '@web/test-runner-commands';
import {
  all,
  click,
  control,
  eventually,
  expect,
  FONT_WIDTHS,
  isShown,
  layoutVariants,
  pressKeys,
  rendered,
  shown,
  until,
  useFont,
} from '../../../../test/harness/index.js';
import {
  brokenWords,
  clipped,
  LANGUAGES,
  outOfView,
  SMALL_WINDOWS,
} from '../../../../test/harness/layout.js';
import { emmet, part, submit, TASK } from '../test/player.js';
import { COURSE } from './course.js';

for (const font of layoutVariants(FONT_WIDTHS))
  describe(`the layout of <emmet-game>, in a ${font} font`, () => {
    useFont(font);
    before(() => (document.body.style.margin = '0'));
    afterEach(() => setViewport({ width: 800, height: 600 }));

    it('brings its keyboard into the window when the player starts', async () => {
      await setViewport({ width: 360, height: 640 });
      const game = await emmet([TASK], 'style="margin-top: 200px"');
      await click('Start');
      expect(game.getBoundingClientRect().bottom).to.be.at.most(641);
    });

    for (const [device, width, height] of layoutVariants([
      ['a phone', 360, 640],
      ['a phone on its side', 740, 360],
      ['a tablet', 768, 1024],
      ['a desktop', 1280, 720],
    ])) {
      it(`fits ${device}, with controls of 44 px`, async () => {
        await setViewport({ width, height });
        const game = await emmet([TASK], 'lang="de"');
        for (const step of [() => {}, () => game.start(), () => submit(game, ...'aaaa')]) {
          await step();
          await rendered();
          expect(game.offsetHeight).to.be.at.most(height);
          for (const each of all('button, input', game).filter(isShown)) {
            const box = each.getBoundingClientRect();
            expect(Math.min(box.width, box.height), each.outerHTML).to.be.at.least(43.9);
            expect([box.left >= 0, box.right <= width], each.outerHTML).to.deep.equal([true, true]);
          }
        }
      });
    }

    it('does not stretch its menu in a tall window', async () => {
      await setViewport({ width: 1280, height: 800 });
      await emmet();
      expect(part('rules').offsetHeight).to.be.below(50);
    });

    it('needs no sideways scrolling at 320 px and 200 %', async () => {
      await setViewport({ width: 320, height: 640 });
      const game = await emmet([TASK], 'lang="de"');
      await click('Einstellungen');
      (await control('Größe')).focus();
      await pressKeys('End', 'Escape');
      expect(game.context.scale).to.equal(200);
      for (const step of [() => {}, () => game.start(), () => submit(game, ...'aaaa')]) {
        await step();
        await rendered();
        expect(part('card').scrollWidth).to.be.at.most(320);
      }
    });
  });

describe('<emmet-game> in a wide font', () => {
  useFont('wide');
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('shows the word keys of every task of the course whole at 375 × 553', async () => {
    await setViewport({ width: 375, height: 553 });
    const game = await emmet();
    game.start();
    for (const abbreviation of COURSE) {
      await rendered();
      const words = shown('.words', game);
      expect(words.scrollHeight, abbreviation).to.equal(words.clientHeight);
      game.submit(abbreviation);
    }
  });

  const ENLARGED = [
    [667, 331],
    [568, 320],
    [375, 553],
    [320, 568],
  ].map((size) => [...size, 'de', 150]);
  const IN_EACH_LANGUAGE = SMALL_WINDOWS.flatMap((size) => LANGUAGES.map((lang) => [...size, lang, 100]));

  for (const [width, height, lang, scale] of layoutVariants([...ENLARGED, ...IN_EACH_LANGUAGE])) {
    it(`has all actions in view and no cut label at ${width} × ${height} and ${scale} %, in ${lang}`, async () => {
      await setViewport({ width, height });
      const game = await emmet(
        ['p', TASK],
        `lang="${lang}" ${lang === 'fr' ? 'translations="/xliff/fr.xlf"' : ''}`,
      );
      await eventually(() => expect(game.context.t.lang).to.equal(lang));
      const settings = JSON.stringify({ version: 1, values: { scale } });
      localStorage.setItem(`tetris-elements/emmet/${game.storage}-scaled/settings`, settings);
      game.storage += '-scaled';
      expect(game.context.scale).to.equal(scale);
      const press =
        (...names) =>
        async () => {
          for (const name of names) {
            part(name).click();
            await rendered();
          }
        };
      const faults = [];
      for (const [screen, reach] of Object.entries({
        start: press(),
        settings: press('settings'),
        rules: press('dialog-close', 'rules'),
        commands: press('dialog-close', 'commands'),
        play: press('dialog-close', 'start'),
        'lost life': () => submit(game, 'p', ...'aaaa'),
        question: press('home'),
        result: () => submit(game, ...'aaaaaaaa').then(() => until(() => part('name-field'))),
      })) {
        await reach();
        for (const animation of all('*', game).flatMap((each) => each.getAnimations())) animation.finish();
        const front = all('tetris-dialog', game)[0] ?? shown('.result-layer', game) ?? game;
        faults.push(
          ...[clipped, brokenWords, outOfView]
            .flatMap((check) => check(front))
            .map((fault) => `${screen}: ${fault}`),
        );
      }
      expect(faults.join('\n')).to.equal('');
    });
  }
});
