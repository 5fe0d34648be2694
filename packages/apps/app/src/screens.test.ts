// Each test walks the app through all its screens once, and checks on each whatever holds under its conditions.
import { setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { selfAndAncestors } from '@tetris-elements/ui/page';
import { axeFaultsWhileStill, THEMES } from '../../../../test/harness/axe.js';
import {
  all,
  expect,
  isShown,
  layoutVariants,
  shown,
  stopClock,
  until,
  useFont,
  variants,
} from '../../../../test/harness/index.js';
import {
  boxOf,
  brokenWords,
  clipped,
  controlsIn,
  labelOf,
  LANGUAGES,
  outOfView,
  overlap,
  SMALL_WINDOWS,
} from '../../../../test/harness/layout.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const smallTargets = (front) =>
  controlsIn(front)
    .filter((control) => Math.min(boxOf(control).width, boxOf(control).height) < 43.9)
    .map((control) => `${labelOf(control)} is under 44 px`);

/** Controls and panels that lie on one another without one holding the other. */
function overlaps(front) {
  // What scrolls may pass under a dialog's heading, or out of its list.
  for (const scroller of all('dialog, .ranking, .group', front)) scroller.scrollTop = 0;
  const listOf = (element) => element.closest('.ranking, ul');
  const clipOf = (element) => listOf(element) ?? element;
  const touch = (one, other) => overlap(one, other) && overlap(clipOf(one), clipOf(other));
  const holds = (outer, inner) => selfAndAncestors(inner).includes(outer);
  const boxes = [...controlsIn(front), ...all('.panel, .notice', front).filter(isShown)];
  return boxes.flatMap((one, index) =>
    boxes
      .slice(index + 1)
      .filter((other) => touch(one, other) && !holds(one, other) && !holds(other, one))
      .map((other) => `${labelOf(one)} lies on ${labelOf(other)}`),
  );
}

function fieldAndButtonsApart(front) {
  const buttons = shown('tetris-controls, [part~=bar]', front);
  const field = buttons && shown('tetris-board', front);
  if (!field) return [];
  const last = buttons.localName === 'tetris-controls' ? buttons : shown('button', buttons);
  return boxOf(last).bottom - boxOf(field).top > innerHeight
    ? ['the field and its buttons do not fit the window']
    : [];
}

/** A hint or a message that lies on the field during play. */
function coveredField(game) {
  const field = game.state.status === 'playing' && shown('[part=field]', game);
  const covers = field
    ? all('[part~=hint], [part~=message]', game).filter((each) => overlap(each, field))
    : [];
  return covers.map(({ part }) => `the ${part} covers the field`);
}

const CHECKS = {
  'nothing cut off': (front) => [
    ...clipped(front),
    ...brokenWords(front),
    ...(document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : []),
  ],
  'targets of 44 px, each clear of the others': (front) =>
    [smallTargets, overlaps, fieldAndButtonsApart].flatMap((check) => check(front)),
  'all actions in view': (front, game) => [...outOfView(front), ...coveredField(game)],
  'the height of the window at most': (_, { offsetHeight }) =>
    offsetHeight > innerHeight ? [`${offsetHeight} px is taller than the window`] : [],
  'no fault under axe': (front) => axeFaultsWhileStill(front),
};
const [WHOLE, TARGETS, IN_VIEW, FITS, AXE] = Object.keys(CHECKS);

const ON_A_PHONE = { size: [360, 640], checks: [WHOLE, TARGETS, FITS] };
const IN_EACH_FONT = [
  { size: [320, 568], scale: 200, checks: [WHOLE, TARGETS] },
  { size: [320, 568], scale: 75, checks: [WHOLE, TARGETS, FITS] },
  { size: [360, 640], lang: 'ar', checks: [WHOLE, TARGETS] },
  { size: [1024, 700], checks: [WHOLE, TARGETS, FITS] },
];
const IN_EACH_LANGUAGE = SMALL_WINDOWS.flatMap((size) =>
  LANGUAGES.map((lang) => ({ size, lang, checks: [WHOLE, IN_VIEW] })),
);

/** Phones with their browser's bars on show, on their side and upright. */
const ENLARGED = [
  [667, 331],
  [568, 320],
  [375, 553],
  [320, 568],
].map((size) => ({ size, scale: 150, checks: [WHOLE, IN_VIEW] }));

/** The one walk of `npm test`. */
const FIRST_WALK = { ...ON_A_PHONE, checks: Object.keys(CHECKS) };

const WALKS = [
  ...variants([FIRST_WALK, ...THEMES.map((theme) => ({ size: [800, 600], theme, checks: [AXE] }))]),
  ...IN_EACH_FONT,
  ...ENLARGED,
  ...IN_EACH_LANGUAGE.filter(({ size, lang }) => `${size} ${lang}` !== `${FIRST_WALK.size} de`),
  ...[ON_A_PHONE, ...IN_EACH_FONT].map((walk) => ({ ...walk, font: 'narrow' })),
];

for (const walk of layoutVariants(WALKS)) {
  const { size, checks, font = 'wide', lang = 'de', scale = 100, theme = 'bib' } = walk;
  const [width, height] = size;

  describe(`<tetris-app> at ${width} × ${height} and ${scale} %, in ${lang}, a ${font} font and the ${theme} theme`, function () {
    this.timeout(120_000);
    useFont(font);
    after(() => setViewport({ width: 800, height: 600 }));

    it(`has on every screen ${checks.join('; ')}`, async () => {
      stopClock();
      // The same pieces each time. A seed would keep the round out of the scores.
      sinon.stub(crypto, 'getRandomValues').callsFake((numbers) => numbers.fill(1));
      // A scroll bar would take its width from the game.
      document.documentElement.style.overflow = checks.includes(IN_VIEW) ? 'hidden' : '';
      await setViewport({ width, height });
      const translations = lang === 'fr' ? 'translations="/xliff/fr.xlf"' : '';
      const game = await mountApp(
        `lang="${lang}" theme="${theme}" ${translations} style="position: absolute; top: 0; left: 0"`,
      );
      game.addLanguage('ar', {});
      game.send({ type: 'configure', settings: { scale } });
      await until(() => game.context.t.lang === lang);

      const faults = await faultsOnEveryScreen(game, async (front) => {
        const found = [];
        for (const name of checks) found.push(...(await CHECKS[name](front, game)));
        return found;
      });
      expect(faults).to.equal('');
      expect(shown('.base', game).dir).to.equal(lang === 'ar' ? 'rtl' : 'ltr');
    });
  });
}
