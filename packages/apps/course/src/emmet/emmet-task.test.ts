import { setViewport } from '@web/test-runner-commands';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  eventually,
  expect,
  focused,
  pressKeys,
  rendered,
  shown,
  textOf,
  typeText,
  until,
  variants,
} from '../../../../../test/harness/index.js';
import { mountLesson, solvedOf } from '../../../lesson/test/pupil.js';
import './index.js';

const TASKS = `<tetris-task kind="emmet" label="List" answer="ul>li*2"></tetris-task>
  <tetris-task kind="emmet" label="Text" answer="p{Hi}"></tetris-task>`;

const textBox = () => shown('input[part=answer]');
const feedback = () => textOf(shown('[part=feedback]'));

async function started(options) {
  const lesson = await mountLesson(TASKS, options);
  (await until(textBox)).focus();
  return lesson;
}

async function answer(text) {
  await typeText(text);
  await pressKeys('Enter');
  await rendered();
}

describe('an Emmet task in a lesson', () => {
  it('marks the difference, never shows the answer, and leads on by the keyboard alone', async () => {
    const lesson = await started();
    for (let tries = 0; tries < 5; tries++) await answer('ul>li');
    expect(feedback()).to.equal('That gives other HTML. Where the sample has <li>, yours has </ul>.');
    expect(all('.differs').map(({ textContent }) => textContent)).to.eql(['<li></li>', '</ul>']);
    expect(textOf(lesson)).not.to.include('*2');
    await answer('ul>li+li');
    expect([feedback(), solvedOf(lesson)]).to.eql(['Right!', [true, false]]);
    await pressKeys('Enter');
    await eventually(() => expect([focused() === textBox(), textBox().value]).to.eql([true, '']));
    await answer('p{Hi}');
    expect(solvedOf(lesson)).to.eql([true, true]);
    expect(lesson.progress.tasks.map(({ attempts }) => attempts)).to.eql([6, 1]);
  });

  it('says why it refuses an answer, and counts no try', async () => {
    const lesson = await started();
    await pressKeys('Enter');
    await eventually(() => expect(feedback()).to.equal('Type an abbreviation first.'));
    expect(lesson.progress.tasks[0].attempts).to.equal(0);
  });

  it('keeps what the keys on the screen have typed, and shows an answer that the page sends', async () => {
    const lesson = await started();
    for (const name of ['Keyboard', 'ul', '>', 'Keyboard']) await click(name);
    for (const index of [1, 0]) {
      lesson.send({ type: 'task', index });
      await eventually(() => expect(textBox().value).to.equal(index ? '' : 'ul>'));
    }
    lesson.send({ type: 'answer', text: 'ul>li*2' });
    await eventually(() => expect([textBox().value, feedback()]).to.eql(['ul>li*2', 'Right!']));
  });

  it('gives the focus back to the text box after the list of commands', async () => {
    await started();
    await click('Emmet commands');
    await until(() => shown('[part=reference]'));
    await pressKeys('Escape');
    await eventually(() => expect(focused() === textBox()).to.equal(true));
  });

  it('lets a teacher look, and change nothing', async () => {
    await started();
    const [element] = all('tetris-emmet-task');
    const fail = () => expect.fail('The answer was changed or checked.');
    element.task = { ...element.task, text: 'ol', isReadOnly: true, edit: fail, check: fail };
    await rendered();
    await answer('x');
    expect([textBox().value, shown('button', element) ?? null]).to.eql(['ol', null]);
  });

  for (const theme of variants(THEME_NAMES)) {
    it(`fits 320 px and passes axe, in the ${theme} theme`, async () => {
      await setViewport({ width: 320, height: 568 });
      const lesson = await started({ more: `theme="${theme}"` });
      await answer('ol>li');
      await click('Keyboard');
      const [top, bottom] = ['box', 'keyboard'].map((name) =>
        shown(`[part=${name}]`).getBoundingClientRect(),
      );
      const faults = await axeFaults(lesson);
      const { scrollWidth } = document.documentElement;
      await click('Keyboard');
      await setViewport({ width: 800, height: 600 });
      expect(faults).to.eql([]);
      expect(scrollWidth).to.be.at.most(320);
      expect(bottom.bottom - top.top).to.be.at.most(568);
    });
  }
});
