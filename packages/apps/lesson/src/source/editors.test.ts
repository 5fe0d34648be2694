import {
  all,
  catchWarnings,
  eventually,
  expect,
  freshStorage,
  mount,
  record,
  rendered,
  textOf,
} from '../../../../../test/harness/index.js';
import { attempt, partText } from '../../test/pupil.js';

const ONE = '<tetris-task label="One" start-board="XXX....XXX" queue="I" goal-lines="1"';
const TWO = '<tetris-task label="Two" start-board="XX....XXXX" queue="I" goal-lines="1"';
const [FIRST, SECOND] = [`${ONE}>Fill the <em>gap</em>.</tetris-task>`, `${TWO}>One step.</tetris-task>`];
const OPEN = '<tetris-lesson>';
const CLOSE = '</tetris-lesson>';

async function pageWith(markup) {
  catchWarnings();
  const page = await mount('<div></div>');
  const errors = record(page, 'tetris-error');
  page.innerHTML = markup.replaceAll(OPEN, () => `<tetris-lesson storage="${freshStorage()}">`);
  await rendered();
  return { page, errors, lesson: page.querySelector('tetris-lesson') };
}

const labelsOf = (lesson) => lesson.progress.tasks.map(({ label }) => label);

describe('a lesson whose tags an editor has rewritten', () => {
  const markups = {
    'in paragraphs': `${OPEN}<p>${FIRST}</p><p>${SECOND}</p>${CLOSE}`,
    'in boxes': `${OPEN}<div><div>${FIRST}</div>${SECOND}</div>${CLOSE}`,
    'with line breaks': `<p>${OPEN}<br>\n${ONE}><br>\nFill the <em>gap</em>.<br>\n</tetris-task><br>\n${SECOND}<br>${CLOSE}</p>`,
    'closed by a slash': `${OPEN}${ONE} />Fill the <em>gap</em>.${TWO} />One step.${CLOSE}`,
    'after the paragraph that ends the lesson': `<p>${OPEN}</p><p>${FIRST}</p><p>${SECOND}</p><p>${CLOSE}</p>`,
    'partly after the lesson': `<p>${OPEN}${FIRST}</p><p>${SECOND}${CLOSE}</p>`,
  };
  for (const [how, markup] of Object.entries(markups))
    it(`plays its tasks ${how}, and shows the current one’s text alone`, async () => {
      const { page, lesson, errors } = await pageWith(markup);
      expect([labelsOf(lesson), errors]).to.eql([['One', 'Two'], []]);
      expect(textOf(page)).to.include('Fill the gap').and.not.include('One step');
      const visible = all('em', page).filter((element) => element.getClientRects().length);
      expect(visible).to.have.length(1);
      await attempt(lesson, 1, 'left');
      lesson.send({ type: 'abort' });
      await rendered();
      expect(lesson.progress.solved).to.equal(1);
      expect(textOf(page)).to.include('One step').and.not.include('Fill the');
    });

  it('takes the tasks that follow it up to the next lesson, and follows their changes', async () => {
    const { page, lesson } = await pageWith(`${OPEN}${CLOSE}${FIRST}${OPEN}${CLOSE}${SECOND}`);
    const other = page.querySelectorAll('tetris-lesson')[1];
    expect([labelsOf(lesson), labelsOf(other)]).to.eql([['One'], ['Two']]);
    page.lastElementChild.setAttribute('label', 'Renamed');
    lesson.insertAdjacentHTML('afterend', SECOND);
    await eventually(() => expect(partText('task', lesson)).to.match(/^Task 2 of 2/));
    expect([labelsOf(lesson), labelsOf(other)]).to.eql([['Two', 'One'], ['Renamed']]);
  });

  it('names curly quotes as the reason for leaving a task out', async () => {
    const curled = '<tetris-task label=”One row”></tetris-task><tetris-task goal-lines=”1″></tetris-task>';
    const { lesson, errors } = await pageWith(`${OPEN}${curled}${CLOSE}`);
    expect(lesson.progress.total).to.equal(0);
    expect(errors.map(({ message }) => /^Task \d .* curly quotes/.test(message))).to.eql([true, true]);
    expect(partText('warning', lesson)).to.include('curly quotes');
  });

  it('takes curly quotes within a label as they are', async () => {
    const { lesson } = await pageWith(`${OPEN}${FIRST.replace('One', '„One“ row')}${CLOSE}`);
    expect(labelsOf(lesson)).to.eql(['„One“ row']);
  });

  it('leaves out a task in which a no-break space hides an attribute', async () => {
    const { errors } = await pageWith(`${OPEN}${FIRST.replace(' queue', '\u00a0queue')}${CLOSE}`);
    expect(errors.map(({ message }) => message)).to.eql(['Task 1 is left out: its “queue” is not valid.']);
  });

  it('is refused if its tasks have become text', async () => {
    const { lesson, errors } = await pageWith(`${OPEN}${FIRST.replaceAll('<', '&lt;')}${CLOSE}`);
    expect([lesson.progress.total, errors.map(({ code }) => code)]).to.eql([0, ['invalid-lesson']]);
    expect(partText('message', lesson)).to.include('turned into text');
  });

  it('tells the author if only their texts are left, but not of a text for a browser without scripts', async () => {
    const { errors } = await pageWith(
      `${OPEN}Fill the gap.${CLOSE}${OPEN}<noscript>Sorry.</noscript>${CLOSE}`,
    );
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.include('plays the built-in course');
  });
});
