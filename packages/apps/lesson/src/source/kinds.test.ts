import sinon from 'sinon';
import {
  all,
  catchWarnings,
  expect,
  mount,
  passTime,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import { DROP, mountLesson, partText, solvedOf } from '../../test/pupil.js';
import { answer, CAT, fieldOf, wordKind } from '../../test/word-kind.js';
import { defineTaskKind } from '../index.js';
import { defineCourse } from '../kinds/index.js';

const lessonFile = (...tasks) => ({ format: 'tetris-elements/lesson', version: 4, tasks });

/** The errors of every lesson from now on, also those of its first render. */
async function watchErrors() {
  catchWarnings();
  await until(() => document.readyState === 'complete');
  return record(document, 'tetris-error');
}

async function waitForScripts() {
  passTime(2000);
  await rendered();
}

describe('reading tasks of other kinds', () => {
  beforeEach(() => void stopClock());

  it('keeps a starter’s lines, and removes only the page’s indentation', async () => {
    const lesson =
      await mountLesson(`<tetris-task kind="word" the-word="a" starter="  a\n\n\tb\n"></tetris-task>
      <tetris-task kind="Word" the-word="b" starter="
        if (a) {
          b();
        }
      "></tetris-task>`);
    expect(fieldOf(lesson).value).to.equal('  a\n\n\tb\n');
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    expect(fieldOf(lesson).value).to.equal('if (a) {\n  b();\n}');
  });

  it('shows paragraphs and code of a tag and of a file, and reads no HTML in them', async () => {
    const text = 'Use `<b>`.\n\nLike <i>this</i>, with one `:\n```js\nif (a) {\n\n  `b`;\n}\n```\nDone.';
    const indented = `\n${text}`.replaceAll('\n', '\n    ').replaceAll('<', '&lt;');
    const lesson = await mountLesson(`<tetris-task kind="word" the-word="a">${indented}\n  </tetris-task>`);
    for (const file of [null, lessonFile({ kind: 'word', theWord: 'b', text })]) {
      lesson.lesson = file;
      await rendered();
      expect(
        all('.formatted *', lesson).map(({ localName, textContent }) => [localName, textContent]),
      ).to.deep.equal([
        ['p', 'Use <b>.'],
        ['code', '<b>'],
        ['p', 'Like <i>this</i>, with one `:'],
        ['pre', 'if (a) {\n\n  `b`;\n}'],
        ['p', 'Done.'],
      ]);
    }
  });

  it('shows the page’s own markup of a task', async () => {
    const lesson = await mountLesson(
      '<tetris-task kind="word" the-word="a">See <em>this</em>.</tetris-task>',
    );
    expect(shown('em', lesson)).to.equal(lesson.querySelector('em'));
  });

  it('leaves out a task that its kind refuses, and names the field and the position', async () => {
    const errors = await watchErrors();
    const lesson = await mountLesson(
      `<tetris-task mode="x"></tetris-task><tetris-task kind="word"></tetris-task>${CAT}`,
    );
    expect(partText('task', lesson)).to.include('Task 1 of 1 Cat It purrs.');
    lesson.lesson = lessonFile({ kind: 'word', theWord: 'a' }, { mode: 'x' }, { kind: 'word' });
    sinon.stub(wordKind, 'read').throws(new Error('Oops'));
    lesson.lesson = lessonFile({ kind: 'word' });
    expect(errors.map(({ message }) => message)).to.deep.equal([
      'Task 1 is left out: its “mode” is not valid.',
      'Task 2 is left out: its “the-word” is not valid.',
      'Task 2 is left out: its “mode” is not valid.',
      'Task 3 is left out: its “theWord” is not valid.',
      'Task 1 is left out: its “kind” is not valid. Error: Oops',
    ]);
  });

  it('keeps a task whose kind is missing, and says what the page lacks', async () => {
    const errors = await watchErrors();
    const lesson = await mountLesson(
      `<tetris-task kind="code"></tetris-task><tetris-task kind="quiz" the-word="a"></tetris-task>${DROP}`,
    );
    await waitForScripts();
    const texts = [
      'A task of the kind “code” cannot be shown. The page must load course.js in place of tetris.js.',
      'A task of the kind “quiz” cannot be shown. The page must define that kind with defineTaskKind, and its element.',
    ];
    expect(errors).to.deep.equal(texts.map((message) => ({ code: 'missing-script', message })));
    expect(partText('message', lesson)).to.equal(texts[0]);
    expect(lesson.progress.total).to.equal(3);
    lesson.send({ type: 'task', index: 1 });
    defineTaskKind('quiz', wordKind);
    await answer(lesson, 'a');
    expect(solvedOf(lesson)).to.deep.equal([false, true, false]);
  });

  it('shows no error for a kind, its element and a course that arrive in time', async () => {
    const errors = await watchErrors();
    const lesson = await mountLesson('<tetris-task kind="late" id="one" the-word="a"></tetris-task>');
    const course = await mountLesson('', { more: 'course="emmet"' });
    for (const each of [lesson, course]) expect(partText('message', each)).to.equal('The lesson is loading…');
    defineTaskKind('Late', { ...wordKind, element: 'late-answer' });
    defineCourse('emmet', () => ({ name: 'emmet', label: 'Emmet', tasks: [] }));
    await rendered();
    expect(partText('message', lesson)).to.equal('The lesson is loading…');
    customElements.define('late-answer', class extends customElements.get('word-answer') {});
    await waitForScripts();
    await until(() => shown('late-answer textarea', lesson));
    expect(partText('title', course)).to.equal('Emmet');
    expect(errors).to.deep.equal([]);
  });

  it('says which script a course needs, and plays the Tetris course for a senseless one', async () => {
    const errors = await watchErrors();
    const lesson = await mount('<tetris-lesson course="programming"></tetris-lesson>');
    await waitForScripts();
    expect(partText('message', lesson)).to.include('must load course.js');
    lesson.course = 'cooking';
    await rendered();
    expect(partText('title', lesson)).to.equal('Tetris step by step');
    expect(all('[part~=chapter]', lesson)).to.have.length(6);
    expect(errors.map(({ code }) => code)).to.deep.equal(['missing-script', 'invalid-attribute']);
  });

  it('lists the tasks under their chapters', async () => {
    const task = (chapter, word) =>
      `<tetris-task kind="word" chapter="${chapter}" label="${word}" the-word="${word}"></tetris-task>`;
    const lesson = await mountLesson(
      task('', 'a') + task('One', 'b') + task('', 'c') + task('One', 'd') + task('Two', 'e'),
    );
    lesson.send({ type: 'task', index: 2 });
    await answer(lesson, 'c');
    shown('[part~=tasks]', lesson).click();
    await rendered();
    expect(textOf(shown('[role=toolbar]', lesson))).to.equal('1 a One 1/3 2 b 3 c Solved 4 d Two 0/1 5 e');
  });

  it('refuses a definition that cannot work', () => {
    for (const name of ['play', '', 'two words', undefined])
      expect(() => defineTaskKind(name, wordKind)).to.throw(TypeError, 'The name of a kind');
    for (const member of Object.keys(wordKind))
      expect(() => defineTaskKind('broken', { ...wordKind, [member]: undefined })).to.throw(
        TypeError,
        member,
      );
  });
});
