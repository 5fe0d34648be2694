import sinon from 'sinon';
import {
  all,
  buttonNames,
  catchWarnings,
  click,
  eventually,
  expect,
  focused,
  keyDown,
  keyUp,
  mount,
  nameOf,
  passTime,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import {
  attempt,
  DROP,
  LEFT,
  mountLesson,
  partText,
  readResult,
  solvedOf,
  TOURNAMENT,
} from '../test/pupil.js';

describe('<tetris-lesson>', () => {
  let clock;
  beforeEach(() => void (clock = stopClock()));

  it('takes no focus and runs nothing until the pupil starts', async () => {
    const lesson = await mountLesson();
    expect(focused()).to.equal(document.body);
    expect(clock.countTimers()).to.equal(0);
    expect(partText('task', lesson)).to.equal('Task 1 of 3 Drop Fill the gap . Clear 1 row to win.');
    expect(lesson.state.board.at(-1)).to.equal('XXX....XXX');
  });

  it('has no timer or frame callback while it is paused, or once it is removed', async () => {
    const frames = sinon.spy(window, 'requestAnimationFrame');
    const lesson = await mountLesson(TOURNAMENT + DROP);
    // Not by a click: the test runner's commands have timers of their own.
    lesson.send({ type: 'start' });
    expect(clock.countTimers()).to.be.above(0);
    lesson.send({ type: 'pause' });
    await rendered();
    expect(buttonNames(shown('.paused', lesson))).to.deep.equal(['Resume', 'Try again', 'Settings']);
    expect(clock.countTimers()).to.equal(0);

    await attempt(lesson, 1);
    lesson.remove();
    await rendered();
    expect([clock.countTimers(), frames.callCount]).to.deep.equal([0, 0]);
  });

  it('drops its download when it is removed, and begins it again when it comes back', async () => {
    const fetch = sinon
      .stub(window, 'fetch')
      .callsFake((_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)));
    const lesson = await mountLesson('', { more: 'src="slow.json"' });
    const page = lesson.parentElement;
    const errors = record(lesson, 'tetris-error');
    lesson.remove();
    await eventually(() => expect(clock.countTimers()).to.equal(0));
    page.append(lesson);
    await rendered();
    expect([fetch.callCount, partText('message', lesson), errors]).to.deep.equal([
      2,
      'The lesson is loading…',
      [],
    ]);
  });

  it('is played from the first task to its end with the keys alone', async () => {
    const lesson = await mountLesson(DROP + LEFT);
    const reports = record(lesson, 'tetris-progress');
    lesson.focus();
    await pressKeys('Enter', 'Space');
    expect(textOf(focused())).to.equal('Solved!');
    await readResult();
    await pressKeys('Enter');
    expect(nameOf(focused())).to.equal('Start');
    const description = focused().getRootNode().getElementById(focused().getAttribute('aria-describedby'));
    expect(textOf(description)).to.equal('Task 2 of 2 Left One step. Clear 1 row to win.');

    await pressKeys('Enter', 'Space');
    expect(textOf(focused())).to.equal('Not solved yet');
    await readResult();
    await pressKeys('Enter', 'ArrowLeft', 'Space');
    expect(textOf(focused())).to.equal('Lesson complete!');
    expect(lesson.progress).to.deep.equal({
      current: 1,
      solved: 2,
      total: 2,
      tasks: [
        { label: 'Drop', solved: true, attempts: 1, hints: 0 },
        { label: 'Left', solved: true, attempts: 2, hints: 0 },
      ],
    });
    expect(reports).to.have.length(6);
    expect(reports.at(-1)).to.equal(lesson.progress);
    await readResult();
    await pressKeys('Enter');
    expect(nameOf(focused())).to.equal('Your name');
  });

  it('lets no late or held key skip the result or the next text', async () => {
    const lesson = await mountLesson();
    lesson.focus();
    await pressKeys('Enter', 'Space', 'Space', 'Enter');
    expect([lesson.state.status, lesson.progress.current]).to.deep.equal(['over', 0]);
    await readResult();
    await keyDown('Enter');
    await keyDown('Enter');
    await keyUp('Enter');
    expect([lesson.state.status, lesson.progress.current]).to.deep.equal(['ready', 1]);
  });

  it('counts a try that the page pauses as it begins', async () => {
    const lesson = await mountLesson(LEFT);
    lesson.parentNode.addEventListener('tetris-state', () => lesson.send({ type: 'pause' }), {
      capture: true,
    });
    lesson.send({ type: 'start' });
    expect(lesson.state.status).to.equal('paused');
    expect(lesson.progress.tasks[0].attempts).to.equal(1);
  });

  it('counts one try if the page restarts a round as it begins', async () => {
    const lesson = await mountLesson(LEFT);
    lesson.parentNode.addEventListener('tetris-state', () => lesson.send({ type: 'restart' }), {
      capture: true,
      once: true,
    });
    lesson.send({ type: 'start' });
    expect(lesson.state).to.include({ status: 'playing', roundNumber: 2 });
    expect(lesson.progress.tasks[0].attempts).to.equal(1);
  });

  it('takes back the piece that lost, and counts each piece’s hint once', async () => {
    const lesson = await mountLesson(LEFT);
    lesson.focus();
    await pressKeys('Enter', 'Space');
    await readResult();
    await click('Undo', shown('dialog', lesson));
    expect(focused().localName).to.equal('tetris-board');
    await pressKeys('h');
    await eventually(() => expect(lesson.state.hint).to.exist);
    await pressKeys('h', 'ArrowLeft', 'Space');
    expect(lesson.progress.tasks).to.deep.equal([{ label: 'Left', solved: true, attempts: 1, hints: 1 }]);
  });

  it('says when a try can no longer be won', async () => {
    const lesson = await mountLesson(DROP.replace('queue="I"', 'queue="O"'));
    lesson.focus();
    await pressKeys('Enter', 'h');
    await eventually(() => expect(textOf(lesson)).to.include('This can no longer be won.'));
    expect(lesson.progress.tasks[0].hints).to.equal(1);
  });

  for (const mode of ['relaxed', 'marathon'])
    it(`shows the solution after three tries, slowly enough to follow, in ${mode}`, async () => {
      const lesson = await mountLesson(LEFT.replace('queue', `mode="${mode}" queue`));
      for (let tries = 0; tries < 3; tries++) {
        expect(buttonNames(lesson)).to.not.include('Solution');
        await attempt(lesson, 0);
      }
      await readResult();
      await click('Solution');
      const replay = await until(() => shown('tetris-replay', lesson));
      await eventually(() => expect(replay.state.status).to.equal('playing'));
      passTime(800);
      expect(replay.state.pieces).to.equal(0);
      passTime(5000);
      expect(replay.state.outcome).to.deep.equal({ won: true, reason: 'goal' });
      expect(solvedOf(lesson)).to.deep.equal([false]);
      await pressKeys('Escape');
      expect(nameOf(focused())).to.equal('Solution');
    });

  it('says so if a task has no solution', async () => {
    const lesson = await mountLesson(DROP.replace('queue="I"', 'queue="O"'));
    for (let tries = 0; tries < 3; tries++) await attempt(lesson, 0);
    await readResult();
    await click('Solution');
    await eventually(() =>
      expect(partText('message', lesson)).to.equal('This task cannot be solved. Tell your teacher.'),
    );
  });

  it('plays a tournament with a countdown and no help, and keeps the best result', async () => {
    // These lie flat, so the field has room for two minutes of them.
    const lesson = await mountLesson(TOURNAMENT.replace('seed', `queue="${'I'.repeat(30)}" seed`) + DROP);
    await click('Start');
    expect(lesson.state).to.include({ countdown: 1800, undoable: null, hintable: false });
    const scores = [];
    for (const drops of [1, 3, 2]) {
      lesson.send({ type: 'restart' });
      tap(lesson, ...Array(drops).fill('hard-drop'));
      for (let second = 0; second < 120; second++) passTime(1000);
      await rendered();
      scores.push([partText('dialog-heading', lesson), lesson.state.score]);
    }
    expect(scores.map(([heading]) => heading)).to.deep.equal([
      'Round finished!',
      'New record!',
      'Round finished!',
    ]);
    expect(partText('result', lesson)).to.include(`Your best ${scores[1][1]}`);
    expect(buttonNames(lesson)).to.not.include('Solution');
  });

  it('asks before a tournament’s round is left for another task', async () => {
    const lesson = await mountLesson(TOURNAMENT + DROP);
    await click('Start');
    for (const answer of ['No', 'Yes']) {
      expect([lesson.state.status, lesson.progress.current]).to.deep.equal(['playing', 0]);
      await click(/^Tasks/);
      await click('2 Drop');
      await click(answer);
    }
    expect([lesson.state.status, lesson.progress.current]).to.deep.equal(['ready', 1]);
    expect(nameOf(focused())).to.equal('Start');
  });

  it('makes 200 tasks one stop for Tab, and walks them with the arrow keys', async () => {
    const lesson = await mountLesson(DROP.repeat(200));
    lesson.send({ type: 'task', index: 99 });
    await click('Tasks 0/200');
    expect(nameOf(focused())).to.equal('100 Drop');
    await pressKeys('End', 'PageUp', 'ArrowUp', 'Enter');
    expect(lesson.progress.current).to.equal(188);
    await click(/^Tasks/);
    await pressKeys('Tab');
    expect(nameOf(focused())).to.equal('Hand in');
  });

  it('announces a task that a script goes to, and reports a bad index', async () => {
    const lesson = await mountLesson();
    const errors = record(lesson, 'tetris-error');
    catchWarnings();
    lesson.send({ type: 'task', index: 1 });
    for (const index of [3, -1, 0.5, '1', undefined]) lesson.send({ type: 'task', index });
    await rendered();
    expect(errors.map(({ code }) => code)).to.deep.equal(Array(5).fill('invalid-command'));
    expect(all('[aria-live]', lesson).map(textOf)).to.include(
      'Task 2 of 3: Left. One step. Clear 1 row to win.',
    );
    expect(focused()).to.equal(document.body);
  });

  it('credits the task that was played, also if the page goes on as it ends', async () => {
    const lesson = await mountLesson();
    const goOn = ({ detail }) => detail.status === 'over' && lesson.send({ type: 'task', index: 1 });
    lesson.parentElement.addEventListener('tetris-state', goOn, true);
    await attempt(lesson, 0);
    expect([lesson.progress.current, ...solvedOf(lesson)]).to.deep.equal([1, true, false, false]);
  });

  it('takes its rounds from the tasks, not from its own attributes or the player’s settings', async () => {
    const lesson = await mountLesson(DROP, { more: 'rules="modern" mode="sprint" queue="O" goal-lines="9"' });
    lesson.send({ type: 'configure', settings: { rules: 'modern', mode: 'ultra', startLevel: 9 } });
    lesson.send({ type: 'start' });
    expect(lesson.state).to.include({ rules: 'bib', mode: 'relaxed', level: 1, goalLines: 1 });
    expect(lesson.state.piece.type).to.equal('I');
  });

  it('never counts a loaded round that is not the task’s', async () => {
    const other = await mount(
      '<tetris-game mode="relaxed" start-board="XXX....XXX" queue="I" goal-lines="1"></tetris-game>',
    );
    const saves = record(other, 'tetris-save');
    other.send({ type: 'start' });
    other.send({ type: 'save' });
    const lesson = await mountLesson(LEFT);
    lesson.send({ type: 'load', round: saves[0].round });
    lesson.send({ type: 'start' });
    topOut(lesson);
    await rendered();
    expect(lesson.state.outcome.won).to.equal(true);
    expect(lesson.progress.tasks[0]).to.include({ solved: false, attempts: 0 });
    expect(textOf(lesson)).to.include('so it does not count');
  });
});

describe('a task with a variant', () => {
  it('says what differs, is played by those rules, and leaves the next task as usual', async () => {
    const task =
      '<tetris-task bag="I" line-points="7 8 9 10" start-board="XXX....XXX" goal-lines="1"></tetris-task>';
    const lesson = await mountLesson(task + DROP);
    expect(partText('task', lesson)).to.include('Pieces: I · Points: 7 / 8 / 9 / 10');
    await attempt(lesson, 0);
    expect(lesson.state.score).to.equal(7);
    await attempt(lesson, 1);
    expect(lesson.state).to.include({ score: 10, variant: null });
    expect(solvedOf(lesson)).to.eql([true, true]);
  });
});
