import { taskKeys } from '@tetris-elements/formats';
import {
  all,
  click,
  eventually,
  expect,
  keyDown,
  keyUp,
  pressKeys,
  shown,
  textOf,
  typeText,
  until,
} from '../../../../../../test/harness/index.js';
import { recordsOf } from '../../../../../shared/store/test/raw.js';
import { handIn } from '../../../test/results-class.js';
import { closeTab } from '../../../test/storage.js';
import {
  field,
  fill,
  GAP,
  mountStudio,
  pickFile,
  press,
  reopen,
  saved,
  studioWith,
  titles,
  writeCode,
} from '../../../test/writing.js';
import { toLesson } from '../../lessons/edited-lesson.js';
import { writeLessonFile } from '../../lessons/lesson-file.js';
import { writeStudio } from '../../storage/index.js';

const POINTS = 'function points(rows) {\n  return ten() * rows;\n}';
const SOLUTION = `function ten() {\n  return 10;\n}\n${POINTS}`;
const LOW_BOT = `const depth = ({ cells, lines }) => cells.reduce((sum, [, y]) => sum + y, 100 * lines);
export default ({ placements }) => placements.toSorted((a, b) => depth(b) - depth(a))[0];`;
const GIVEN = {
  kind: 'code',
  label: 'Points',
  function: 'points',
  examples: [
    { returns: 10, args: [1] },
    { returns: 30, args: [3] },
  ],
};

const fixture = async (name) => (await fetch(`/packages/apps/studio/test/${name}`)).text();
const tasksOf = (studio) => toLesson(studio.workspace.editor.lesson).tasks;
const partsOf = (studio) => studio.workspace.lessons[0].teacherParts;
const statusIs = (text) => eventually(() => expect(textOf(shown('.status [role=status]'))).to.include(text));

/** Without the pause after typing. */
async function run(status) {
  await press(shown('#run'));
  await statusIs(status);
}

async function codeTask(solution = SOLUTION, calls = 'points(1)\n3') {
  const studio = await mountStudio();
  await press(/^Add a function/);
  await writeCode('solution', solution);
  await fill(field('calls'), calls);
  return studio;
}

describe('the form of a code task', function () {
  this.timeout(30_000);

  it('works out the values by itself, hands out only the shown ones, and lets the teacher try it', async () => {
    const studio = await codeTask(SOLUTION, '1\n3');
    await fill(field('furtherCalls'), '7');
    expect(tasksOf(studio)).to.eql([]);
    await statusIs('Your solution solves it');
    await press('Use the solution’s first line');
    expect(tasksOf(studio)[0]).to.deep.include({
      starter: 'function points(rows) {\n  \n}',
      fields: { function: 'points', examples: '[{"args":[1],"returns":10},{"args":[3],"returns":30}]' },
    });
    expect(JSON.stringify(tasksOf(studio))).not.to.match(/ten|70/);
    expect(partsOf(studio)).to.eql([
      { solution: SOLUTION, further: { examples: '[{"args":[7],"returns":70}]' } },
    ]);
    expect(textOf(shown('#furtherCalls-values'))).to.match(/points\(\s*7\s*\).*70/);
    await writeCode('starter', SOLUTION);
    await run('The starter solves it');
    await press('Try it');
    await until(() => shown('.cm-content', shown('tetris-studio-preview')));
  });

  it('says why a solution gives no values, and hands out none of the earlier ones', async () => {
    const studio = await codeTask();
    await run('solves it');
    for (const [body, why] of [
      ['\n  return rowz;', 'points(1) – Line 2:'],
      ['\n\n  return (;', 'Line 3:'],
      ['return [rows / 0];', 'points(1) returns something that a task cannot hold'],
      ['return Math.random() < 0.5;', 'does not return the same value each time'],
      ['while (rows > 2) {} return 1;', 'points(3) –'],
    ]) {
      await writeCode('solution', `function points(rows) {${body}}`);
      expect(tasksOf(studio)).to.eql([]);
      await run(why);
      expect([tasksOf(studio), shown('#calls-values')]).to.eql([[], undefined]);
    }
    await fill(field('furtherCalls'), '1\nscore(2)');
    await statusIs('Further cases, hidden from pupils, line 2: This calls another function.');
  });

  it('stays unfinished over a reload, and runs nothing by itself after a run that did not end', async () => {
    let studio = await codeTask();
    await run('solves it');
    const noted = () => Object.entries(sessionStorage).find(([name]) => name.includes('running-solution'));
    await until(() => !noted());
    await writeCode('solution', 'function points(rows) { for (;;) {} }');
    await press(shown('#run'));
    const [key, note] = await until(noted);
    // An ordinary reload leaves no note. A crash does.
    dispatchEvent(new Event('pagehide'));
    expect(noted()).to.equal(undefined);
    studio.remove();
    const { lock } = JSON.parse(note);
    await navigator.locks.request(lock, () => sessionStorage.setItem(key, note));
    studio = await reopen(studio);
    await statusIs('Not checked');
    await writeCode('solution', 'function points(rows) { return 5; }');
    await statusIs('Not checked');
    expect(tasksOf(studio)).to.eql([]);
    await run('solves it');
    expect(tasksOf(studio)[0].fields.examples).to.include('"returns":5');
  });

  it('warns of the clock and of chance, and counts no shown call as a further case', async () => {
    await codeTask();
    for (const value of ['new Date().getFullYear()', 'Math.random() < 1e-9']) {
      await writeCode('solution', `const points = () => ${value};`);
      await run('Your solution uses Date or Math.random.');
    }
    await writeCode('solution', `${SOLUTION} // Date`);
    await fill(field('furtherCalls'), '3');
    await run('Add further cases');
  });

  it('is named in Results while it is unfinished, also if another lesson is open', async () => {
    const studio = await studioWith([GAP, GIVEN]);
    const file = handIn('Anna', toLesson(studio.workspace.editor.lesson));
    await press(all('nav li button')[1]);
    await fill(field('calls'), '(');
    await press('New lesson');
    await press(shown('#results-tab'));
    const input = all('input[type=file]', shown('tetris-studio-results'))[0];
    const transfer = new DataTransfer();
    transfer.items.add(file);
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
    await eventually(() =>
      expect(textOf(shown('.warning'))).to.equal('Unfinished, and so left out: “Points”.'),
    );
  });

  it('keeps the examples and the key of a task that came without a solution', async () => {
    const studio = await studioWith([GIVEN]);
    const keys = taskKeys(tasksOf(studio));
    await fill(field('calls'), '3');
    expect(JSON.parse(tasksOf(studio)[0].fields.examples)).to.eql([{ args: [3], returns: 30 }]);
    await fill(field('calls'), '1\n3\n4');
    await statusIs('line 3: This call is new.');
    await fill(field('calls'), 'points(1)\npoints(3)');
    await writeCode('solution', 'const points = (rows) => rows;');
    await run('another value for points(1)');
    await writeCode('solution', SOLUTION);
    await run('solves it');
    expect(taskKeys(tasksOf(studio))).to.eql(keys);
  });

  it('undoes an edit with its values in one step, and keeps each task’s code and history apart', async () => {
    const studio = await codeTask();
    await run('solves it');
    await press('Duplicate');
    expect(new Set(taskKeys(tasksOf(studio))).size).to.equal(2);
    await writeCode('solution', 'function points() { return 1; }');
    await run('solves it');
    await press(all('nav li button')[0]);
    await click(shown('.cm-content'));
    await keyDown('Control');
    await pressKeys('z');
    await keyUp('Control');
    expect(partsOf(studio).map(({ solution }) => solution.length)).to.eql([SOLUTION.length, 31]);
    await press('Undo');
    expect(tasksOf(studio).map(({ fields }) => JSON.parse(fields.examples)[1].returns)).to.eql([30, 30]);
  });

  it('stays one lesson while a second tab shows it', async () => {
    const first = await codeTask();
    await run('solves it');
    await saved();
    const second = await mountStudio();
    await fill(field('calls'), '5');
    await until(() => tasksOf(second)[0]?.fields.examples.includes('50'));
    await saved();
    expect([first, second].map(({ workspace }) => workspace.store.lessons.length)).to.eql([1, 1]);
  });
});

describe('the studio’s other forms', function () {
  this.timeout(30_000);

  it('say whether a bot wins, and keep the secret seed from the pupils', async () => {
    const studio = await mountStudio();
    await press(/^Add a bot task/);
    await fill(field('goalLines'), '1');
    // The secret seed is random, and the test needs the same rounds each time.
    studio.workspace.editor.edit({ further: { ...partsOf(studio)[0].further, seed: 'secret' } });
    await writeCode('solution', 'export default function bot({ placements }) { return placements[0]; }');
    await run('Your bot does not win');
    await writeCode('solution', LOW_BOT);
    await run('It wins the further rounds too.');
    await writeCode('starter', LOW_BOT);
    await run('The starter solves it');
    await fill(field('pieceLimit'), '2');
    await statusIs('So few pieces');
    await fill(field('pieceLimit'), '3');
    const [{ further }] = partsOf(studio);
    expect(further.rounds).to.equal('3');
    expect(JSON.stringify(tasksOf(studio))).not.to.include(further.seed);
    await fill(field('furtherRounds'), 'x');
    await statusIs('The rounds are a whole number');
    await click(field('further'));
    await fill(all('select')[1], 'versus');
    await fill(field('opponent'), '4');
    expect(partsOf(studio)[0].further).to.equal(null);
    expect(tasksOf(studio)[0].fields).to.eql({
      rules: 'bib',
      mode: 'versus',
      opponent: '4',
    });
  });

  it('say when further rounds cannot show a bot that only knows the pieces', async () => {
    await mountStudio();
    await press(/^Add a bot task/);
    await fill(field('goalLines'), '2');
    await fill(all('[name=queue]')[0], 'OOOO');
    await run('Write a solution');
    await fill(all('[name=queue]')[0], 'OOOOO');
    await run('Further rounds have the same pieces');
    await click(field('further'));
    await run('Write a solution');
  });

  it('show an abbreviation’s sample as it is typed', async () => {
    const studio = await mountStudio();
    await press(/^Add an Emmet task/);
    await statusIs('Type an abbreviation');
    await click(field('answer'));
    await typeText('ul>li.red');
    expect(textOf(shown('#sample'))).to.include('red');
    expect(tasksOf(studio)[0].fields).to.eql({ answer: 'ul>li.red' });
    await typeText('*99999');
    await statusIs('Unfinished');
  });

  it('keep a task of an unknown kind whole', async () => {
    const task = { kind: 'puzzle', label: 'Quiz', starter: 'A', choices: { a: [1] }, constructor: 'x' };
    const studio = await mountStudio();
    pickFile(JSON.stringify({ format: 'tetris-elements/lesson', version: 4, tasks: [task] }));
    await until(() => field('hint'));
    await fill(field('hint'), 'Think.');
    await saved();
    const { lesson } = (await reopen(studio)).workspace.editor;
    expect(writeLessonFile(lesson).tasks).to.eql([{ ...task, hint: 'Think.' }]);
  });

  it('begin with a course, whose solutions give the examples that it has', async () => {
    const studio = await mountStudio();
    await press('Copy the Emmet course');
    expect(tasksOf(studio)).to.have.length(45);
    await press('New lesson');
    await press('Copy the programming course');
    const before = tasksOf(studio);
    expect(partsOf(studio).filter((part) => part?.solution)).to.have.length(titles().length);
    await run('solves it');
    expect(tasksOf(studio)).to.eql(before);
  });
});

describe('a stored lesson of all kinds', () => {
  const expectWhole = (studio) => {
    expect(titles()).to.eql(['Eine Zeile', 'Punkte', 'Halb fertig', 'Zehn Zeilen', 'Eine Liste']);
    expect(tasksOf(studio).map(({ chapter }) => chapter)).to.eql(['Spielen', 'Programmieren', '', '']);
    expect(partsOf(studio).map((part) => part?.further)).to.eql([
      undefined,
      { examples: '[{"args":[7],"returns":70}]' },
      { seed: 'k2x9w4m7q1zt', rounds: '3' },
      undefined,
    ]);
    expect(studio.workspace.editor.lesson.tasks[2].calls).to.equal('full([');
  };

  it('opens from a lesson file of version 4, and from the database of version 2', async () => {
    let studio = await mountStudio();
    pickFile(await fixture('lesson-v4-teacher.json'));
    await until(() => shown('tetris-studio-task'));
    expectWhole(studio);
    await saved();
    // Without `draft`, a studio from before the kinds of task leaves the record alone.
    const [record] = await recordsOf('tetris-elements/studio/work', 'lessons');
    expect(record).to.include({ version: 2 }).and.not.to.have.property('draft');
    studio.remove();
    const { lessons } = JSON.parse(await fixture('lessons-v2.json'));
    await writeStudio((tables) => tables.lessons.clear().then(() => tables.lessons.bulkPut(lessons)));
    closeTab();
    studio = await mountStudio();
    expectWhole(studio);
  });
});
