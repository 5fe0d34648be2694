import { setViewport } from '@web/test-runner-commands';
import { axeFaultsInEveryTheme } from '../../../../../test/harness/axe.js';
import { expect, layoutVariants, rendered, shown, useFont } from '../../../../../test/harness/index.js';
import { boxOf, brokenWords, clipped, controlsIn, labelOf } from '../../../../../test/harness/layout.js';
import { mountLesson } from '../../test/pupil.js';
import { answer, DOG } from '../../test/word-kind.js';

const TEXT = `${'Schreibe das Wort, das `gesucht` ist.\n\n'.repeat(20)}\`\`\`\n${'eine(lange, zeile); '.repeat(9)}\n\`\`\``;
const LONG = `<tetris-task kind="word" chapter="Tiere" label="Ein Tier, das schnurrt" the-word="cat" hint="Miau.">${TEXT}</tetris-task>`;

async function solvedWithHint(scale = 100) {
  const lesson = await mountLesson(LONG + DOG, {
    more: 'lang="de" label="Woche 1: Grundlagen" style="position: absolute; top: 0; left: 0"',
  });
  lesson.send({ type: 'configure', settings: { scale } });
  await rendered();
  shown('[part~=hint]', lesson).click();
  await answer(lesson, 'cat');
  for (const animation of shown('[part~=success]', lesson).getAnimations()) animation.finish();
  return lesson;
}

describe('the look of a task that is answered, in a wide font', function () {
  useFont('wide');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height, scale = 100] of layoutVariants([
    [320, 568, 150],
    [1100, 500],
    [820, 1180],
    [1366, 768],
  ])) {
    it(`has Next task in view and nothing cut off at ${width} × ${height}, ${scale} %`, async () => {
      await setViewport({ width, height });
      const lesson = await solvedWithHint(scale);
      const small = controlsIn(lesson).filter(
        (each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.9,
      );
      expect([...small.map(labelOf), ...clipped(lesson), ...brokenWords(lesson)]).to.deep.equal([]);
      expect(document.documentElement.scrollWidth).to.be.at.most(width);
      expect(boxOf(shown('[part~=next]', lesson)).bottom).to.be.within(44, height);
      if (width > 1072) expect(lesson.offsetHeight).to.be.at.most(height);
    });
  }

  it('has no fault under axe', async () => {
    await setViewport({ width: 1366, height: 768 });
    const lesson = await solvedWithHint();
    expect(await axeFaultsInEveryTheme(lesson)).to.deep.equal([]);
    shown('[part~=tasks]', lesson).click();
    await rendered();
    for (const animation of shown('dialog', lesson).getAnimations()) animation.finish();
    expect(await axeFaultsInEveryTheme(lesson)).to.deep.equal([]);
  });
});
