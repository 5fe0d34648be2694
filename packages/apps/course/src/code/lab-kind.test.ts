import '@tetris-elements/lesson';
import { defaultPresentation } from '@tetris-elements/ui/page';
import sinon from 'sinon';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  control,
  eventually,
  expect,
  freshStorage,
  mount,
  rendered,
  shown,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { codeIn, writeCode } from '../../../lab/test/code.js';
import { timeOutAfterPrinting } from '../../../lab/test/hang.js';
import '../bot/define.js';
import { botKind } from '../bot/index.js';
import './define.js';
import { codeKind } from './index.js';

const EXAMPLES = '[{"args":[1],"returns":10},{"args":[3],"returns":60}]';
const POINTS = `<tetris-task kind="code" label="Punkte" function="points" starter="function points(rows) {}"
  examples='${EXAMPLES}'>Wie viele Punkte gibt es?</tetris-task>`;
const SOLUTION = 'function points(rows) { return 5 * rows * (rows + 1); }';
const TENS = 'function points(rows) { return 10 * rows; }';

const context = defaultPresentation('en');
const points = codeKind.read({ function: 'points', examples: EXAMPLES }).value;
const judge = (kind, fields, answer, signal = new AbortController().signal) =>
  kind.judge(fields, answer, { signal, context });

async function mountLesson(task) {
  const lesson = await mount(`<tetris-lesson lang="en" storage="${freshStorage()}">${task}</tetris-lesson>`);
  await until(() => shown('.cm-editor', lesson), 'the editor');
  return lesson;
}

const sandboxesEnd = () => eventually(() => expect(all('iframe')).to.be.empty);

describe('a code task', () => {
  it('runs the code once for the button or the command, and shows that run', async () => {
    const lesson = await mountLesson(POINTS);
    const sandboxes = sinon.spy(window, 'MessageChannel');
    expect(codeIn(lesson)).to.equal('function points(rows) {}');
    await click('Run');
    await eventually(() => expect(textOf(lesson)).to.include('“points” returns nothing'));
    expect(shown('.problem-line', lesson).textContent).to.equal('function points(rows) {}');
    lesson.send({ type: 'answer', text: TENS });
    await eventually(() => expect(textOf(lesson)).to.include('1 of 2 examples passed'));
    expect([codeIn(lesson), shown('.problem-line', lesson)]).to.eql([TENS, undefined]);
    expect(shown('[part~=success]', lesson)).to.be.undefined;
    writeCode(lesson, SOLUTION);
    await click('Run');
    await until(() => shown('[part~=success]', lesson), 'the success');
    expect(sandboxes.callCount).to.equal(3);
    expect(await axeFaults(shown('[part~=answer]', lesson))).to.be.empty;
    await sandboxesEnd();
  });

  it('lets the page style the lab’s parts', async () => {
    await mount('<style>tetris-lesson::part(run), tetris-lesson::part(example) { order: 7 }</style>');
    const lesson = await mountLesson(POINTS);
    const orders = ['run', 'example'].map((part) => getComputedStyle(shown(`[part~=${part}]`, lesson)).order);
    expect(orders).to.eql(['7', '7']);
  });

  it('is refused without a function’s name, or without examples that can be compared', () => {
    const tooLarge = JSON.stringify([{ args: [], returns: 'x'.repeat(10_001) }]);
    const texts = [{ examples: EXAMPLES }, { function: 'f' }, { function: 'f', examples: tooLarge }];
    expect(texts.map((each) => codeKind.read(each).field)).to.eql(['function', 'examples', 'examples']);
  });

  it('is judged without an element, until the signal aborts', async () => {
    expect(await judge(codeKind, points, TENS)).to.deep.include({
      solved: false,
      message: '1 of 2 examples passed.',
      cases: { passed: 1, total: 2 },
      isUndecided: false,
    });
    const stop = new AbortController();
    const judging = judge(codeKind, points, SOLUTION, stop.signal);
    stop.abort('stopped');
    expect(await judging.catch((reason) => reason)).to.equal('stopped');
    await sandboxesEnd();
  });

  it('is undecided where the page forbids the sandbox', async () => {
    sinon.stub(HTMLScriptElement.prototype, 'text').set(() => {
      throw new TypeError('This page requires Trusted Types.');
    });
    const { solved, isUndecided, message } = await judge(codeKind, points, SOLUTION);
    expect([solved, isUndecided]).to.eql([false, true]);
    expect(message).to.include('Content Security Policy');
  });
});

describe('a bot task', () => {
  const rounds = botKind.read({ pieceLimit: '3', rounds: '2' }).value;
  const RANDOM = 'export default ({ placements: all }) => all[Math.floor(Math.random() * all.length)];';

  it('begins with a bot that leaves the work to the pupil, and is not judged after Stop', async () => {
    const lesson = await mountLesson(
      '<tetris-task kind="bot" goal-lines="10" piece-limit="60" rounds="2"></tetris-task>',
    );
    await click('Run');
    await eventually(() => expect(textOf(lesson)).to.include('0 of 2 rounds won.'));
    await sandboxesEnd();
    writeCode(lesson, 'export default () => new Promise(() => {});');
    await click('Run');
    await click('Stop');
    await sandboxesEnd();
    expect(textOf(lesson)).to.include('Stopped.').and.include('This is still the last run.');
  });

  it('has no part with the name of the lesson’s buttons, toolbar or result', async () => {
    const lesson = await mountLesson('<tetris-task kind="bot" piece-limit="3"></tetris-task>');
    await click('Run');
    await control('Next piece');
    const lab = shown('[part~=run-result]', lesson).getRootNode().host;
    const parts = all('[part]', lab).flatMap(({ part }) => [...part]);
    expect(parts).to.include('next-piece');
    expect(parts.filter((name) => ['next', 'previous', 'toolbar', 'result'].includes(name))).to.eql([]);
    await sandboxesEnd();
  });

  it('is judged the same each time, and shown to a teacher with its steps and without editing', async () => {
    const judgement = await judge(botKind, rounds, RANDOM);
    expect(judgement).to.deep.include({ solved: true, cases: { passed: 2, total: 2 } });
    expect(await judge(botKind, rounds, RANDOM)).to.eql(judgement);
    const element = document.createElement(botKind.element);
    const checked = { text: RANDOM, judgement };
    element.task = {
      context,
      fields: rounds,
      starter: '',
      text: RANDOM,
      isChecking: false,
      checked,
      isReadOnly: true,
    };
    (await mount('<div></div>')).append(element);
    await rendered();
    element.focus();
    await typeText('x');
    expect(codeIn(element)).to.equal(RANDOM);
    expect(textOf(element))
      .to.include('Both rounds are won.')
      .and.include('Your bot had')
      .and.not.match(/Run|Reset/);
    await sandboxesEnd();
  });

  it('plays no more rounds after an endless loop', async () => {
    const code = 'export default () => { console.log("begun"); for (;;); };';
    const { isTimedOut, finished } = await timeOutAfterPrinting('begun', () => judge(botKind, rounds, code));
    expect([isTimedOut, finished.runs.length]).to.eql([true, 1]);
  });
});
