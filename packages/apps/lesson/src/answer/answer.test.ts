import sinon from 'sinon';
import { nextTask } from '@tetris-elements/engine/slices';
import { ANSWER_LIMITS } from '@tetris-elements/formats';
import {
  all,
  catchWarnings,
  click,
  expect,
  focused,
  freshStorage,
  keyDown,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { DROP, mountLesson, partText, solvedOf } from '../../test/pupil.js';
import { answer, CAT, DOG, fieldOf, settled, wordKind } from '../../test/word-kind.js';

const realFrame = requestAnimationFrame;
const attemptsOf = (lesson) => lesson.progress.tasks.map(({ attempts }) => attempts);

const messageOf = (lesson) => partText('message', shown('[part~=answer]', lesson));

const announced = (lesson) => all('[aria-live]', lesson).map(textOf).join(' ');

/** From now on a check ends only when the test calls its `end`. */
function holdChecks() {
  const checks = [];
  sinon
    .stub(wordKind, 'judge')
    .callsFake(
      (word, text, { signal }) =>
        new Promise((resolve) =>
          checks.push({ signal, end: () => (resolve({ solved: text === word }), settled()) }),
        ),
    );
  return checks;
}

describe('a task that is answered', () => {
  it('leads a pupil with a keyboard from a wrong answer to Hand in', async () => {
    const lesson = await mountLesson(CAT + DOG);
    const events = record(lesson, 'tetris-progress');
    expect(focused()).to.equal(document.body);
    await click(fieldOf(lesson));
    await typeText('ca');
    await pressKeys('Tab', 'Enter');
    expect(messageOf(lesson)).to.equal('<b>ca</b> is wrong.');
    expect(shown('[part~=success]', lesson)).to.equal(undefined);

    fieldOf(lesson).focus();
    await typeText('t');
    await pressKeys('Tab', 'Enter');
    expect(partText('success', lesson)).to.equal('Solved! 1 of 2 solved Next task');
    await pressKeys('Enter');
    await until(() => focused() === fieldOf(lesson));
    expect(announced(lesson)).to.include('Task 2 of 2: Dog. It barks.');
    expect(fieldOf(lesson).value).to.equal('d');

    await answer(lesson, 'dog');
    expect(partText('success', lesson)).to.match(/^Lesson complete!.* Hand in$/);
    await pressKeys('Enter');
    expect(all('tetris-lesson-hand-in', lesson)).to.have.length(1);
    expect(events.at(-1).tasks).to.deep.equal([
      { label: 'Cat', solved: true, attempts: 2, hints: 0 },
      { label: 'Dog', solved: true, attempts: 1, hints: 0 },
    ]);
  });

  it('takes a call of focus after it has changed its task outside the page', async () => {
    const lesson = await mountLesson(DROP + CAT);
    const parent = lesson.parentNode;
    const rejections = record(window, 'unhandledrejection');
    lesson.remove();
    lesson.send({ type: 'task', index: 1 });
    await nextTask();
    lesson.focus();
    await nextTask();
    // The browser reports a rejection in a task of its own.
    await new Promise((resolve) => realFrame(() => realFrame(resolve)));
    expect(rejections).to.have.length(0);
    parent.append(lesson);
    await until(() => fieldOf(lesson));
  });

  it('does not go on while the Enter of the check is held down', async () => {
    const lesson = await mountLesson(CAT + DOG);
    await click(fieldOf(lesson));
    await typeText('cat');
    await pressKeys('Tab');
    await keyDown('Enter');
    await until(() => focused().matches('[part~=next]'));
    const repeat = new KeyboardEvent('keydown', { key: 'Enter', repeat: true, cancelable: true });
    expect(focused().dispatchEvent(repeat)).to.equal(false);
  });

  it('leaves the focus with a pupil who has typed on, or who changes a solved task', async () => {
    const checks = holdChecks();
    const lesson = await mountLesson(CAT + DOG);
    await click(fieldOf(lesson));
    await answer(lesson, 'cat');
    await typeText('s');
    await checks[0].end();
    await answer(lesson, 'cat');
    await checks[1].end();
    expect(solvedOf(lesson)).to.deep.equal([true, false]);
    expect(focused()).to.equal(fieldOf(lesson));
  });

  it('keeps each draft, also an empty one, and gives each task a new element', async () => {
    const lesson = await mountLesson(DOG + CAT);
    const first = fieldOf(lesson);
    const { state } = first.closest('word-answer');
    state.edit('');
    await click('Next task', lesson);
    await rendered();
    state.edit('late');
    expect(fieldOf(lesson)).to.not.equal(first);
    expect(fieldOf(lesson).value).to.equal('');
    await click('Previous task', lesson);
    await rendered();
    expect(fieldOf(lesson).value).to.equal('');
    expect(attemptsOf(lesson)).to.deep.equal([0, 0]);
  });

  it('gives the solution back, and then the draft that this has replaced', async () => {
    const lesson = await mountLesson(CAT + DOG);
    await answer(lesson, 'cat');
    await answer(lesson, 'cow');
    await click('Get my solution back', lesson);
    await rendered();
    expect(fieldOf(lesson).value).to.equal('cat');
    for (const name of ['Next task', 'Previous task']) await click(shown(`[aria-label='${name}']`, lesson));
    await click('Back to my draft', lesson);
    await rendered();
    expect(fieldOf(lesson).value).to.equal('cow');
  });

  it('shows the hint on request, and counts it once and not as help', async () => {
    const lesson = await mountLesson(CAT + DOG);
    expect(shown('[part~=hint-text]', lesson)).to.equal(undefined);
    for (let times = 0; times < 3; times++) await click('Hint', lesson);
    await answer(lesson, 'cat');
    expect(textOf(shown('[part~=hint-text] code', lesson))).to.equal('3');
    expect(lesson.progress.tasks[0].hints).to.equal(1);
    expect(partText('task', lesson)).to.include('Task 1 of 2 Solved Cat');
  });

  it('starts no round by a key or a command, and gives the keys back for a task that is played', async () => {
    const lesson = await mountLesson(CAT + DROP, { more: 'keyboard="page"' });
    const keys = [];
    window.addEventListener('keydown', (event) => keys.push(event.defaultPrevented), { once: true });
    await pressKeys('Enter');
    for (const type of ['start', 'restart']) lesson.send({ type });
    expect([lesson.state.status, ...keys]).to.deep.equal(['ready', false]);
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    await pressKeys('Enter');
    expect(lesson.state.status).to.equal('playing');
    lesson.send({ type: 'task', index: 0 });
    await until(() => focused() === fieldOf(lesson));
    expect(lesson.state.status).to.equal('ready');
  });

  it('has the settings, and keeps the element when the language changes', async () => {
    const lesson = await mountLesson(CAT);
    const field = fieldOf(lesson);
    await click('Settings', lesson);
    await until(() => shown('tetris-settings', lesson));
    lesson.send({ type: 'configure', settings: { lang: 'de' } });
    await rendered();
    expect(fieldOf(lesson)).to.equal(field);
    expect(field.closest('word-answer').state.context.t.lang).to.equal('de');
  });

  it('says that a typed text is too long, and leaves it in the field', async () => {
    const lesson = await mountLesson(CAT);
    await answer(lesson, 'c');
    const long = 'x'.repeat(ANSWER_LIMITS.text + 1);
    fieldOf(lesson).closest('word-answer').state.check(long);
    await settled();
    expect(messageOf(lesson)).to.include('more than 100,000 characters');
    expect(fieldOf(lesson).value === long).to.equal(true);
    expect(attemptsOf(lesson)).to.deep.equal([1]);
  });

  it('ends a check when the pupil finishes, and shows the next one nothing of it', async () => {
    const checks = holdChecks();
    const lesson = await mountLesson(DOG + DROP, { more: 'keyboard="page"' });
    await answer(lesson, 'dog');
    const first = fieldOf(lesson);
    await click(shown('[part~=tasks]', lesson));
    await click(await until(() => shown('[part~=finish]', lesson)));
    await until(() => focused().matches('input'));
    await typeText('Ada');
    await pressKeys('Enter');
    await until(() => shown('[part~=sign-in]', lesson) && focused().matches('input'));
    expect([fieldOf(lesson), checks[0].signal.aborted]).to.deep.equal([undefined, true]);
    await typeText('Ben');
    await pressKeys('Enter');
    await checks[0].end();
    await until(() => focused() === fieldOf(lesson));
    expect(fieldOf(lesson)).to.not.equal(first);
    expect(fieldOf(lesson).value).to.equal('d');
    expect(attemptsOf(lesson)).to.deep.equal([0, 0]);
  });

  describe('the command answer', () => {
    it('works before the first render', async () => {
      const box = await mount('<div></div>');
      box.innerHTML = `<tetris-lesson storage="${freshStorage()}">${CAT}</tetris-lesson>`;
      await answer(box.firstChild, 'cat');
      expect(solvedOf(box.firstChild)).to.deep.equal([true]);
      expect(fieldOf(box).value).to.equal('cat');
    });

    it('refuses bad input and a task that is played, and changes nothing', async () => {
      catchWarnings();
      const lesson = await mountLesson(DOG + DROP);
      const errors = record(lesson, 'tetris-error');
      for (const text of [undefined, 7, 'x'.repeat(ANSWER_LIMITS.text + 1)]) await answer(lesson, text);
      expect(fieldOf(lesson).value).to.equal('d');
      lesson.send({ type: 'task', index: 1 });
      await answer(lesson, 'dog');
      expect(errors.map(({ code, message }) => `${code}: ${message}`)).to.deep.equal([
        'invalid-command: The answer command’s text is not a string.',
        'invalid-command: The answer command’s text is not a string.',
        'invalid-command: The answer command’s text has more than 100000 characters.',
        'invalid-command: The answer command needs a current task that is answered with a text.',
      ]);
      expect(attemptsOf(lesson)).to.deep.equal([0, 0]);
    });

    it('stores the draft before the check begins', async () => {
      const lesson = await mountLesson(CAT);
      let stored;
      sinon.stub(wordKind, 'judge').callsFake(() => {
        stored = JSON.stringify({ ...localStorage });
        return { solved: false };
      });
      await answer(lesson, 'endless');
      expect(stored).to.include('endless');
      expect(messageOf(lesson)).to.equal('Not solved yet');
    });

    const INTERRUPTIONS = {
      'a later answer': (lesson) => lesson.send({ type: 'answer', text: 'cow' }),
      'the element’s Stop': (lesson) => all('word-answer', lesson)[0].state.stop(),
      'another task': (lesson) => lesson.send({ type: 'task', index: 1 }),
      'the task’s removal': (lesson) => lesson.firstChild.remove(),
      'the lesson’s removal': (lesson) => lesson.remove(),
      'another storage name': (lesson) => (lesson.storage = freshStorage()),
    };
    for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
      it(`records nothing of a check that ends after ${name}`, async () => {
        const checks = holdChecks();
        const lesson = await mountLesson(CAT + DOG);
        await answer(lesson, 'cat');
        expect(all('word-answer', lesson)[0].state.isChecking).to.equal(true);
        interrupt(lesson);
        await rendered();
        expect(checks[0].signal.aborted).to.equal(true);
        await checks[0].end();
        expect(lesson.progress.solved + Math.max(...attemptsOf(lesson))).to.equal(0);
      });
    }

    it('counts no try for a judge that fails or cannot decide, and says so', async () => {
      catchWarnings();
      const lesson = await mountLesson(CAT);
      const errors = record(lesson, 'tetris-error');
      const judge = sinon.stub(wordKind, 'judge');
      judge.onCall(0).throws(new Error('Oops'));
      judge.onCall(1).rejects(new Error('Later'));
      judge.onCall(2).returns(true);
      judge.onCall(3).returns({ solved: false, isUndecided: true, message: 'No sandbox.' });
      for (const cause of ['Oops', 'Later', '"solved"']) {
        await answer(lesson, 'cat');
        expect(messageOf(lesson)).to.include('could not be checked');
        expect(errors.at(-1)).to.include({ code: 'kind-failed' });
        expect(errors.at(-1).message).to.include(cause);
      }
      await answer(lesson, 'cat');
      expect(messageOf(lesson)).to.equal('No sandbox.');
      expect(attemptsOf(lesson)).to.deep.equal([0]);
    });
  });
});
