import {
  all,
  catchWarnings,
  click,
  expect,
  expectText,
  focused,
  freshStorage,
  mount,
  nameOf,
  pressKeys,
  record,
  rendered,
  tap,
} from '../../../../../test/harness/index.js';
import { DROP, LEFT, mountLesson } from '../../test/pupil.js';

describe('the game that <tetris-lesson> contains', () => {
  it('sends each event once, in order, with the lesson as its target', async () => {
    catchWarnings();
    const lesson = await mountLesson(DROP + LEFT);
    const heard = [];
    for (const type of ['state', 'progress', 'action', 'lock', 'over', 'error'])
      lesson.parentNode.addEventListener(`tetris-${type}`, ({ target }) =>
        heard.push(target === lesson && type),
      );
    lesson.send({ type: 'start' });
    lesson.send({ type: 'press', action: 'hard-drop' });
    expect(heard.splice(0)).to.eql(['progress', 'state', 'progress', 'state', 'action', 'lock', 'over']);

    lesson.addEventListener('tetris-state', () => lesson.send({ type: 'task', index: 9 }), { once: true });
    lesson.send({ type: 'task', index: 1 });
    expect(heard.slice(-2)).to.eql(['state', 'error']);
    expect(lesson.replay.result.won).to.equal(true);
  });

  it('has a state, attributes and events before the lesson is connected', () => {
    const lesson = document.createElement('tetris-lesson');
    expect([lesson.state.status, lesson.replay, lesson.keyboard]).to.eql(['ready', null, 'focus']);
    const states = record(lesson, 'tetris-state');
    Object.assign(lesson, { storage: freshStorage(), keyboard: 'off' });
    lesson.send({ type: 'configure', settings: { theme: 'dark' } });
    lesson.focus();
    expect([states.at(-1).keyboard, states.at(-1).settings.theme, lesson.context.theme]).to.eql([
      'off',
      'dark',
      'dark',
    ]);
  });

  it('can be focused once the lesson has rendered, and takes changes at any moment of that', async () => {
    const page = await mount('<div></div>');
    for (let microtasks = 0; microtasks < 8; microtasks++) {
      page.innerHTML = `<tetris-lesson storage="${freshStorage()}">${DROP}</tetris-lesson>`;
      const [lesson] = page.children;
      for (let waited = 0; waited < microtasks; waited++) await null;
      lesson.lesson = { format: 'tetris-elements/lesson', version: 1, tasks: [] };
      await rendered();
      lesson.lesson = null;
      lesson.remove();
      await lesson.updateComplete;
      lesson.send({ type: 'task', index: 0 });
      lesson.focus();
    }
    page.innerHTML = `<tetris-lesson storage="${freshStorage()}">${DROP}</tetris-lesson>`;
    await page.firstChild.updateComplete;
    page.firstChild.focus();
    expect(nameOf(focused())).to.equal('Start');
  });

  it('is linked to by `for`, in the lesson’s language and theme', async () => {
    const page = await mount(`<div>
      <tetris-controls for="week"></tetris-controls><tetris-score for="week"></tetris-score>
      <tetris-lesson id="week" lang="de" theme="retro" storage="${freshStorage()}">${DROP}</tetris-lesson></div>`);
    const [controls, score, lesson] = page.children;
    await click('Start', controls);
    await pressKeys('Space');
    await expectText(score, 'Zeilen 1/1');
    expect([lesson.progress.solved, all('[data-theme=retro]', score).length]).to.eql([1, 1]);
  });

  it('keeps playing while a link in the task’s text has the focus', async () => {
    const lesson = await mountLesson(DROP.replace('<em>gap</em>', '<a href="#gap">gap</a>'));
    await click('Start');
    lesson.querySelector('a').focus();
    await pressKeys('ArrowLeft', 'ArrowRight');
    tap(lesson, 'hard-drop');
    expect(lesson.progress.solved).to.equal(1);
  });

  it('has all of its settings reset by the lesson’s form', async () => {
    const lesson = await mountLesson();
    const defaults = lesson.state.settings;
    lesson.send({ type: 'configure', settings: { theme: 'dark', previews: 2 } });
    await rendered();
    expect(lesson.state.settings).to.include({ theme: 'dark', previews: 2 });
    await click('Settings');
    await click('More');
    await click('Reset settings');
    await click('Yes');
    expect(lesson.state.settings).to.eql(defaults);
  });
});
