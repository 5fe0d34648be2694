import { setViewport } from '@web/test-runner-commands';
import { all, expect, FONT_WIDTHS, isShown, shown, stopClock, useFont } from '../../../test/harness/index.js';
import { boxOf, brokenWords, clipped, controlsIn, labelOf, overlap } from '../../../test/harness/layout.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const smallTargets = (front) =>
  controlsIn(front)
    .filter((control) => Math.min(boxOf(control).width, boxOf(control).height) < 43.9)
    .map((control) => `${labelOf(control)} is under 44 px`);

/** Controls and panels that lie on one another without one holding the other. */
function overlaps(front) {
  // What scrolls may pass under a dialog's heading, or out of its list.
  for (const scroller of all('dialog, .ranking', front)) scroller.scrollTop = 0;
  const listOf = (element) => element.closest('.ranking, ul');
  const clipOf = (element) => listOf(element) ?? element;
  const touch = (one, other) => overlap(one, other) && overlap(clipOf(one), clipOf(other));
  const boxes = [...controlsIn(front), ...all('.panel, .notice', front).filter(isShown)];
  return boxes.flatMap((one, index) =>
    boxes
      .slice(index + 1)
      .filter((other) => touch(one, other) && !one.contains(other) && !other.contains(one))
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

for (const font of FONT_WIDTHS)
  describe(`the layout of <tetris-app>, in a ${font} font`, function () {
    useFont(font);
    this.timeout(60_000);
    beforeEach(() => void stopClock());
    afterEach(() => setViewport({ width: 800, height: 600 }));

    for (const { width, height, scale, lang = 'de', fits } of [
      { width: 320, height: 568, scale: 200 },
      { width: 320, height: 568, scale: 75, fits: true },
      { width: 360, height: 640, scale: 100, fits: true },
      { width: 360, height: 640, scale: 100, lang: 'ar' },
      { width: 1024, height: 700, scale: 100, fits: true },
    ]) {
      const writing = lang === 'ar' ? ', right to left' : '';
      it(`has targets of 44 px and nothing cut off or overlapping at ${width} × ${height}, ${scale} %${writing}`, async () => {
        await setViewport({ width, height });
        const game = await mountApp(`lang="${lang}" style="position: absolute; top: 0; left: 0"`);
        game.addLanguage('ar', {});
        game.send({ type: 'configure', settings: { scale } });
        const faults = await faultsOnEveryScreen(game, (front) => [
          ...[smallTargets, overlaps, clipped, brokenWords, fieldAndButtonsApart].flatMap((check) =>
            check(front),
          ),
          ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
          ...(fits && game.offsetHeight > height
            ? [`${game.offsetHeight} px is taller than the window`]
            : []),
        ]);
        expect(faults).to.equal('');
        expect(shown('.skin', game).dir).to.equal(lang === 'ar' ? 'rtl' : 'ltr');
      });
    }
  });
