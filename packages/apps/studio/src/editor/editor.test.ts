import { setViewport } from '@web/test-runner-commands';
import { readLesson, TASK_LIMIT } from '@tetris-elements/formats';
import {
  all,
  click,
  control,
  eventually,
  expect,
  focused,
  keyDown,
  keyUp,
  mouse,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { boxOf } from '../../../../../test/harness/layout.js';
import { drag } from '../../test/results-tab.js';
import {
  cell,
  drawn,
  field,
  fill,
  GAP,
  handedOut,
  lessonFile,
  mountStudio,
  notice,
  pickFile,
  press,
  studioWith,
  titles,
  taskStatus,
} from '../../test/writing.js';

const named = (...labels) => labels.map((label) => ({ ...GAP, label }));
const choose = (label, value) =>
  fill(all('label').find((each) => textOf(each).startsWith(label)).control, value);

async function stroke(from, to) {
  await mouse('move', from);
  await mouse('down');
  await mouse('move', to);
  await mouse('up');
}

async function withControl(key) {
  await keyDown('Control');
  await pressKeys(key);
  await keyUp('Control');
}

describe('writing in the studio', () => {
  before(() => setViewport({ width: 1366, height: 768 }));
  after(() => setViewport({ width: 800, height: 600 }));

  it('goes from an empty page to a solvable puzzle, by mouse', async () => {
    await mountStudio();
    await click(/^Draw a puzzle/);
    expect(textOf(focused())).to.equal('Task 1');
    expect(await taskStatus()).to.match(/^Depends on chance/);
    await stroke(cell(1, 1), cell(10, 1));
    expect(await taskStatus()).to.include('Row 1 from the bottom is full.');
    await stroke(cell(4, 1), cell(7, 1));
    expect(drawn()).to.equal('XXX....XXX');
    await click('Add O');
    expect(await taskStatus()).to.match(/^Impossible/);
    await click('Add O');
    expect(await taskStatus()).to.equal('Solvable in 2 pieces');
    await click(field('label'));
    await typeText('Two squares');
    const [task] = (await handedOut()).tasks;
    expect(task).to.deep.include({ ...GAP, label: 'Two squares', queue: 'OO', pieceLimit: 2 });
  });

  it('draws by keyboard, and stops at the walls', async () => {
    await studioWith([{ goalLines: 1 }]);
    cell(1, 1).focus();
    await pressKeys('ArrowLeft', 'ArrowDown', 'Space', 'ArrowUp', 'ArrowRight', 'Enter');
    expect(drawn()).to.equal('.X......../X.........');
    await pressKeys('Tab');
    expect(nameOf(focused())).to.equal('Clear');
  });

  it('shows all rows for a high position, and keeps them while its top is erased', async () => {
    await studioWith([{ ...GAP, startBoard: Array(13).fill('X.........') }]);
    await press(cell(1, 13));
    expect(cell(1, 20)).to.exist;
    await press('20 rows');
    expect(cell(1, 13)).to.be.undefined;
  });

  it('gives a task its own pieces, points and speed, and says what is wrong with them', async () => {
    await studioWith([{ goalLines: 2, pieceLimit: 5, fallTimes: [900, 700] }]);
    await click(shown('.variant summary'));
    expect(field('fallTimes').value).to.equal('900 700');
    await fill(field('linePoints'), '1 2 3');
    expect(await taskStatus()).to.include('The points are four whole numbers from 0 to 1000000');
    expect(field('linePoints').ariaInvalid).to.equal('true');
    await fill(field('linePoints'), '1, 2, 3, 4');
    await fill(field('bag'), 'o');
    await eventually(async () => expect(await taskStatus()).to.equal('Solvable in 5 pieces'));
    const [task] = (await handedOut()).tasks;
    expect(task).to.deep.include({ bag: 'O', linePoints: [1, 2, 3, 4], fallTimes: [900, 700] });
  });

  it('lets the piece limit follow the pieces until it is set apart', async () => {
    await studioWith([GAP]);
    await fill(field('queue'), 'i, o, q');
    expect(await taskStatus()).to.include('Pieces are the letters');
    expect(field('queue').ariaInvalid).to.equal('true');
    await press('Remove the last piece');
    expect(field('pieceLimit').value).to.equal('2');
    await fill(field('pieceLimit'), '1');
    await press('Add T');
    expect(field('pieceLimit').value).to.equal('1');
    expect(await taskStatus()).to.equal('Solvable in 1 piece');
  });

  it('names what a task lacks, and leaves it out with a warning', async () => {
    await studioWith([GAP, { ...GAP, queue: 'O' }, GAP]);
    await fill(field('goalLines'), 'two');
    expect(await taskStatus()).to.include('The rows to clear are a whole number');
    await fill(field('goalLines'), '');
    expect(await taskStatus()).to.include('Give it a goal');
    await choose('Feat', 't-spin');
    expect(await taskStatus()).to.match(/^Impossible/);
    await choose('Rule set', 'bib');
    expect(await taskStatus()).to.include('A T-spin needs the modern rules.');
    expect((await control('Try it')).disabled).to.be.true;
    await eventually(() => expect(textOf(shown('nav'))).to.include('Solvable'));
    expect(all('nav .number').map(textOf)).to.eql(['–', '1', '2']);
    expect((await handedOut()).tasks.map(({ queue }) => queue)).to.eql(['O', 'I']);
    expect(textOf(shown('.warning'))).to.equal(
      'Unfinished, and so left out: “Gap”. Impossible to solve: task 1.',
    );
  });

  it('calls a puzzle impossible only if no chance can save it', async () => {
    await studioWith([{ ...GAP, queue: 'O', pieceLimit: 2 }]);
    expect(await taskStatus()).to.match(/^Depends on chance/);
    await fill(field('queue'), 'I');
    expect(await taskStatus()).to.equal('Solvable in 1 piece');
  });

  it('calls a dig puzzle neither solvable nor impossible while its garbage is random', async () => {
    await studioWith([{ mode: 'dig', queue: 'LLTT', pieceLimit: 4, goalLines: 1 }]);
    const chance = 'Depends on chance Enter a seed, or each try has other gaps in the rows to dig through.';
    expect(await taskStatus()).to.equal(chance);
    expect((await control('Solution')).disabled).to.be.true;
    await fill(field('queue'), 'O');
    expect(await taskStatus()).to.equal(chance);
    await fill(field('seed'), 'a');
    expect(await taskStatus()).to.match(/^Impossible/);
    await fill(field('queue'), 'LLTT');
    expect(await taskStatus()).to.match(/^Solvable/);
  });

  it('orders, copies and deletes tasks, and undoes and redoes each step', async () => {
    await studioWith(named('A', 'B', 'C'));
    const steps = [titles()];
    for (const name of ['Move down', 'Duplicate', 'Move up', 'Move up', 'Delete task']) {
      await press(name);
      steps.push(titles());
    }
    expect(steps.map((step) => step.join(''))).to.eql(['ABC', 'BAC', 'BAAC', 'BAAC', 'ABAC', 'BAC']);
    expect(notice()).to.equal('Task 1 is deleted. Undo brings it back.');
    for (const step of steps.toReversed().slice(1)) {
      await press('Undo');
      expect(titles()).to.eql(step);
    }
    await press('Redo');
    expect(titles()).to.eql(steps[1]);
  });

  it('gives the focus to the heading when the control that has it goes', async () => {
    await studioWith(named('A', 'B'));
    await press('Delete task');
    expect(nameOf(focused())).to.equal('Delete task');
    await press('Delete task');
    await eventually(() => expect(textOf(focused())).to.equal('Begin with a task'));
  });

  it('moves a task that is dragged onto another', async () => {
    await studioWith(named('A', 'B', 'C'));
    const [first, , last] = all('nav li');
    const dataTransfer = new DataTransfer();
    for (const [entry, type] of [
      [last, 'dragstart'],
      [first, 'drop'],
    ])
      entry.dispatchEvent(Object.assign(new Event(type), { dataTransfer }));
    await rendered();
    expect(titles()).to.eql(['C', 'A', 'B']);
  });

  it('undoes a whole stroke or a whole word, also by keyboard', async () => {
    await studioWith([{ goalLines: 1 }]);
    await click(field('label'));
    await typeText('Gap');
    await stroke(cell(1, 1), cell(4, 1));
    await stroke(cell(1, 2), cell(2, 2));
    await withControl('z');
    expect(drawn()).to.equal('XXXX......');
    await withControl('z');
    await withControl('z');
    expect([drawn(), field('label').value]).to.eql(['', '']);
    await withControl('y');
    expect(field('label').value).to.equal('Gap');
  });

  it('keeps the browser’s undo in a field to that field’s own task and lesson', async () => {
    await studioWith(named('A', 'B'));
    for (const [name, leave, other] of [
      ['label', () => press(all('nav li button')[1]), 'B'],
      ['lesson', () => press('New lesson'), ''],
    ]) {
      await click(field(name));
      field(name).select();
      await pressKeys('Backspace');
      await leave();
      await click(field(name));
      await withControl('z');
      expect(field(name).value).to.equal(other);
    }
  });

  it('shows another task with its own number of rows', async () => {
    await studioWith([{ ...GAP, startBoard: Array(13).fill('X.........') }, GAP]);
    await press(all('nav li button')[1]);
    expect(cell(1, 13)).to.be.undefined;
  });

  it('takes a minimum score for a task without a goal, and leaves it out of a race', async () => {
    await studioWith([{ mode: 'marathon', seed: 'a' }]);
    expect(textOf(shown('.explained'))).to.include('does not count for the grade');
    await fill(field('minScore'), 'lots');
    expect(await taskStatus()).to.include('The minimum score is a whole number');
    await fill(field('minScore'), '500');
    expect((await handedOut()).tasks[0].minScore).to.equal(500);
    await press(shown('#write-tab'));
    await choose('Mode', 'sprint');
    expect(field('minScore')).to.be.undefined;
    expect((await handedOut()).tasks[0]).to.include({ mode: 'sprint', minScore: null });
  });

  it('generates a puzzle, and shows its solution', async () => {
    await mountStudio();
    await press(/^Generate a puzzle/);
    await choose('Rule set', 'modern');
    await press(/^Medium/);
    await until(() => shown('tetris-studio-task'));
    expect(await taskStatus()).to.equal('Solvable in 3 pieces');
    await press('Solution');
    const { replay } = await until(() => shown('tetris-replay'));
    expect(replay.setup.rules).to.equal('modern');
    expect(replay.result).to.include({ won: true, lines: 3 });
  });

  it('gives a tournament a seed, and says when it has none', async () => {
    await mountStudio();
    await press(/^Add a tournament/);
    expect(await taskStatus()).to.match(/^Same pieces for all/);
    await fill(field('seed'), '');
    expect(await taskStatus()).to.include('Enter a seed');
  });

  it('plays the selected task as pupils will, and stores nothing of it', async () => {
    await studioWith(named('A', 'B', 'C'));
    await fill(field('goalLines'), '');
    await press(all('nav li button')[2]);
    await click('Try it');
    await eventually(() => expect(nameOf(focused())).to.equal('Start'));
    await pressKeys('Enter', 'Space');
    expect(shown('tetris-lesson').progress).to.include({ current: 1, solved: 1, total: 2 });
    expect(Object.keys(localStorage).filter((key) => key.includes('lessons'))).to.eql([]);
    await click('Back to writing');
    await eventually(() => expect(nameOf(focused())).to.equal('Try it'));
  });

  it('takes a fumen from a link, and keeps the position if there is none', async () => {
    await studioWith([GAP]);
    await click('Fumen');
    await typeText('https://example.org/?');
    await pressKeys('Enter');
    expect(textOf(all('tetris-dialog')[0])).to.include('There is no fumen in this.');
    expect(drawn()).to.equal('XXX....XXX');
    await typeText('D115@9gF8DeF8DeF8DeF8NeAgH ok');
    await pressKeys('Enter');
    expect(shown('dialog')).to.be.undefined;
    expect(drawn()).to.equal(Array(4).fill('XXXXXX....').join('/'));
    expect(notice()).to.equal('The text after the code is not used: “ok”.');
    await press('Fumen');
    expect(shown('input[readonly]').value).to.match(/^v115@9gF8DeF8DeF8DeF8NeAg.{20}/);
  });

  it('copies the course, and keeps the selected task in sight in the list', async () => {
    await mountStudio();
    await press(/^Copy the Tetris course/);
    expect(titles().length).to.be.at.least(24);
    await press(all('nav li button').at(-1));
    await press('Duplicate');
    expect(boxOf(shown('[aria-current=true]')).bottom).to.be.closeTo(boxOf(shown('nav ol')).bottom, 2);
  });

  describe('a lesson file', () => {
    it('comes out as it went in, with its texts as text', async () => {
      const file = await (await fetch('/packages/core/formats/test/lesson-v1.json')).json();
      file.tasks.push({ label: '<img src=x>', mode: 'dig', startLevel: 4, queue: 'SZ', pieceLimit: 9 });
      await mountStudio();
      pickFile(JSON.stringify(file));
      await until(() => shown('tetris-studio-task'));
      expect(titles().at(-1)).to.equal('<img src=x>');
      expect(await handedOut()).to.eql(readLesson(file).value.lesson);
    });

    it('names its bad tasks', async () => {
      await studioWith([{ queue: '?' }, ...named('New')]);
      expect(titles()).to.eql(['New']);
      expect(notice()).to.equal('week.json: Task 1 is left out: its “queue” is not valid.');
    });

    it('is opened when it is dropped', async () => {
      await mountStudio();
      drag('drop', [new File([lessonFile([GAP])], 'week.json')], shown('.first-steps'));
      await until(() => shown('tetris-studio-task'));
      expect(titles()).to.eql(['Gap']);
    });

    it('closes a dialog that it is dropped on', async () => {
      await studioWith([GAP]);
      await press('Fumen');
      drag('drop', [new File(['{}'], 'odd.json')]);
      expect(await until(notice)).to.match(/^odd\.json: /);
      expect(shown('dialog')).to.be.undefined;
    });

    it('is refused with its cause, and the work stays', async () => {
      await studioWith([GAP]);
      pickFile(lessonFile(Array(TASK_LIMIT + 1).fill({})));
      expect(await until(notice)).to.equal('week.json: This lesson has too many tasks. The limit is 200.');
      expect(titles()).to.eql(['Gap']);
    });

    it('is checked without drawing the list of tasks again for each answer', async () => {
      stopClock();
      await mountStudio();
      const drawings = [];
      shown('tetris-studio-editor').addController({ hostUpdated: () => drawings.push('drawn') });
      pickFile(lessonFile(Array.from({ length: 30 }, (_, index) => ({ ...GAP, seed: `${index}` }))));
      await eventually(() => expect(textOf(shown('nav')).match(/Solvable/g)).to.have.length(30));
      // As it opens, with the answer for the selected task, and with all others.
      expect(drawings).to.have.length(3);
    });

    it('can take no further task at the limit', async () => {
      await studioWith(Array(TASK_LIMIT).fill(GAP));
      await press('Duplicate');
      expect(titles()).to.have.length(TASK_LIMIT);
      expect(textOf(shown('.adding'))).to.equal('A lesson holds up to 200 tasks.');
    });
  });
});
