import sinon from 'sinon';
import { LESSON_FILE_LIMIT } from '@tetris-elements/formats';
import {
  all,
  catchWarnings,
  eventually,
  expect,
  mount,
  record,
  rendered,
  textOf,
} from '../../../../../test/harness/index.js';
import { attempt, DROP, LEFT, mountLesson, partText, solvedOf } from '../../test/pupil.js';

const TASK = {
  label: '<b>Bold</b>',
  text: '<img src=x>',
  startBoard: ['XXX....XXX'],
  queue: 'I',
  goalLines: 1,
};
const fileOf = (...tasks) => ({ format: 'tetris-elements/lesson', version: 1, label: 'From a file', tasks });
const urlOf = (content) => URL.createObjectURL(new Blob([content]));
const labelsOf = (lesson) => lesson.progress.tasks.map(({ label }) => label);

describe('where a lesson finds its tasks', () => {
  it('takes the property, else src, else its children, else the course', async () => {
    const lesson = await mountLesson(DROP, { more: '' });
    lesson.lesson = fileOf({ ...TASK, label: 'Given' });
    lesson.src = urlOf(JSON.stringify(fileOf({ ...TASK, label: 'Fetched' })));
    expect(labelsOf(lesson)).to.deep.equal(['Given']);
    lesson.lesson = null;
    expect(labelsOf(lesson)).to.deep.equal([]);
    await eventually(() => expect(labelsOf(lesson)).to.deep.equal(['Fetched']));
    lesson.src = null;
    expect(labelsOf(lesson)).to.deep.equal(['Drop']);
    lesson.replaceChildren();
    expect(lesson.progress.total).to.be.at.least(24);
  });

  it('keeps a try going when the course changes its language', async () => {
    const lesson = await mountLesson('', { more: '' });
    lesson.send({ type: 'start' });
    lesson.lang = 'de';
    await rendered();
    expect(partText('task', lesson)).to.match(/^Aufgabe 1 von/);
    expect(partText('title', lesson)).to.equal('Tetris Schritt für Schritt');
    expect(lesson.state.status).to.equal('playing');
  });

  it('takes a lesson that was assigned before the tag was defined', async () => {
    const early = document.implementation.createHTMLDocument().createElement('tetris-lesson');
    early.lesson = fileOf(TASK);
    (await mount('<div></div>')).append(early);
    expect(early.progress.total).to.equal(1);
  });

  it('shows a child’s own markup while it is the task, and a file’s only as text', async () => {
    const lesson = await mountLesson();
    const shows = () => [...lesson.children].map((task) => task.getClientRects().length > 0);
    expect(shows()).to.deep.equal([true, false, false]);
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    expect(shows()).to.deep.equal([false, true, false]);
    lesson.lesson = fileOf(TASK);
    await rendered();
    expect(partText('task', lesson)).to.include('<b>Bold</b> <img src=x>');
    expect([...shows(), all('img', lesson).length]).to.deep.equal([false, false, false, 0]);
  });

  it('follows its children, and ends a try only if its task has changed', async () => {
    const lesson = await mountLesson(LEFT);
    const [task] = lesson.children;
    lesson.send({ type: 'start' });
    const reports = record(lesson, 'tetris-progress');
    lesson.insertAdjacentHTML('afterbegin', DROP);
    task.setAttribute('label', 'Renamed');
    await eventually(() => expect(reports).to.not.be.empty);
    await rendered();
    expect(partText('task', lesson)).to.match(/^Task 2 of 2 Renamed/);
    expect(lesson.state.status).to.equal('playing');
    task.setAttribute('start-board', 'X....XXXXX');
    await eventually(() => expect(lesson.state.status).to.equal('ready'));
    expect([lesson.progress.current, lesson.state.board.at(-1)]).to.deep.equal([1, 'X....XXXXX']);
  });

  it('names a bad task once, by its position and attribute, and skips it', async () => {
    catchWarnings();
    const errors = record(await mount('<div id="page"></div>'), 'tetris-error');
    const page = document.querySelector('#page');
    page.innerHTML = `<tetris-lesson lang="de">${DROP}<tetris-task start-board="XX"></tetris-task>${LEFT}</tetris-lesson>`;
    const [lesson] = page.children;
    await rendered();
    lesson.firstElementChild.append('!');
    await attempt(lesson, 1, 'left');
    expect(errors).to.deep.equal([
      { code: 'invalid-task', message: 'Task 2 is left out: its “start-board” is not valid.' },
    ]);
    expect(partText('warning', lesson)).to.equal(
      'Aufgabe 2 wird ausgelassen: Die Angabe „start-board“ ist ungültig.',
    );
    expect(solvedOf(lesson)).to.deep.equal([false, true]);
  });

  for (const [what, cause, spoil] of [
    [
      'a missing file',
      'could not be fetched',
      (lesson) => {
        sinon.stub(window, 'fetch').resolves(new Response('', { status: 404 }));
        lesson.src = 'missing.json';
      },
    ],
    ['a file that is cut off', 'cut off', (lesson) => (lesson.src = urlOf('{"format": "tetris-'))],
    [
      'a file over the limit',
      'The limit is 4 MB',
      (lesson) => (lesson.src = urlOf(' '.repeat(LESSON_FILE_LIMIT + 1))),
    ],
    [
      'a file in Windows-1252',
      'UTF-8',
      (lesson) => {
        const text = JSON.stringify({ ...fileOf(TASK), label: 'Lücken' });
        lesson.src = urlOf(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
      },
    ],
    ['another kind of value', 'not a lesson', (lesson) => (lesson.lesson = 7)],
    ['201 tasks', 'The limit is 200', (lesson) => (lesson.innerHTML = DROP.repeat(201))],
  ])
    it(`says why it refuses ${what}, and starts nothing`, async () => {
      catchWarnings();
      const lesson = await mountLesson();
      const errors = record(lesson, 'tetris-error');
      spoil(lesson);
      await eventually(() => expect(errors).to.not.be.empty);
      lesson.send({ type: 'start' });
      await rendered();
      expect(errors.map(({ code }) => code)).to.deep.equal(['invalid-lesson']);
      expect(errors[0].message).to.include(cause);
      expect(textOf(lesson)).to.include('The lesson cannot be shown.').and.include(cause);
      expect([lesson.state.status, lesson.progress.total]).to.deep.equal(['ready', 0]);
    });
});
