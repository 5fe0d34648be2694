import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { play } from '../../engine/test/player.js';
import { forAll } from '../../engine/test/random-play.js';
import {
  gradeOf,
  groupByPupil,
  isGraded,
  lessonOfHandIn,
  mergeRecords,
  NO_RECORD,
  otherNamesOfWork,
  readTask,
  setupOfTask,
  solvesTask,
  taskKeys,
  taskWordings,
  withCopyNumbers,
} from './index.js';
import { compareTries } from './task-record.js';

const task = (fields) => readTask(fields).value;
const cup = (label, seed = 'a') => task({ label, mode: 'sprint', seed });
const recordedOf = (tasks) =>
  taskKeys(tasks).map((key, at) => ({ task: key, wording: taskWordings(tasks)[at] }));

describe('a task with a variant', () => {
  it('has the same key and setup however the variant is written', () => {
    const identity = (fields) => [taskKeys([task(fields)]), setupOfTask(task(fields))];
    expect(identity({ bag: 'ZSTT', fallTimes: '9 5 5' })).to.eql(identity({ bag: 'TTSZ', fallTimes: '9 5' }));
    expect(identity({ bag: 'IOTLIOTL', linePoints: '10 30 60 100' })).to.eql(identity({}));
    expect(identity({ bag: 'TTSZ' })[0]).not.to.eql(identity({})[0]);
  });
});

describe('tasks with equal attributes', () => {
  const [first, second] = [cup('First'), cup('Second')];
  const [one, two] = taskKeys([first, second]);
  const recorded = recordedOf([first, second]);

  it('find their results by their wording, and else by their order', () => {
    expect(taskKeys([second, first], recorded)).to.eql([two, one]);
    expect(taskKeys([cup('Final'), first], recorded)).to.eql([two, one]);
    expect(taskKeys([second], recorded)).to.eql([two]);
    expect(taskKeys([cup('A'), cup('B')], recorded)).to.eql([one, two]);
    expect(taskKeys([cup('New'), second, first], recorded)).to.eql([`${one}-3`, two, one]);
  });

  it('go by their order where the results have no wording, or the tasks have the same', () => {
    const old = recorded.map((result) => ({ ...result, wording: null }));
    expect(taskKeys([second, first], old)).to.eql([one, two]);
    expect(taskKeys([second, first], recordedOf([first, first]).slice(1))).to.eql([one, two]);
  });

  it('keep their keys through any moves, new wordings, copies and removals once they have numbers', () => {
    const labels = fc.constantFrom('First', 'Second', 'Third');
    const start = fc.array(fc.tuple(labels, fc.constantFrom('a', 'b')), { minLength: 1, maxLength: 5 });
    const edits = fc.array(fc.tuple(fc.constantFrom('move', 'reword', 'copy', 'remove'), fc.nat(), labels));
    forAll(300, [start, edits], (specs, list) => {
      const handedOut = specs.map(([label, seed]) => cup(label, seed));
      const results = recordedOf(handedOut);
      let tasks = withCopyNumbers(handedOut).map((each, at) => ({ ...each, was: results[at].task }));
      for (const [edit, place, label] of list) {
        if (!tasks.length) break;
        const at = place % tasks.length;
        const [chosen] = tasks.splice(at, 1);
        if (edit === 'move') tasks.unshift(chosen);
        if (edit === 'reword') tasks.splice(at, 0, { ...chosen, label });
        if (edit === 'copy') tasks.splice(at, 0, chosen, { ...chosen, copy: null, was: null });
        tasks = withCopyNumbers(tasks);
        const keys = taskKeys(tasks, results);
        expect(new Set(keys).size).to.equal(tasks.length);
        expect(tasks.map(({ was }, index) => was ?? keys[index])).to.eql(keys);
      }
    });
  });
});

describe('the best result', () => {
  const race = cup('Race');
  const ended = (solved, helped, elapsed) => ({
    ...NO_RECORD,
    solved,
    helped,
    replay: elapsed ? { result: { won: solved, score: 0, lines: 40, elapsed } } : null,
  });

  it('is solved without help, then with help, then not solved, and only then by the figure', () => {
    const order = [
      ended(false, false, null),
      ended(false, false, 1),
      ended(true, true, 9),
      ended(true, true, 1),
      ended(true, false, 9),
      ended(true, false, 5),
    ];
    expect(order.toReversed().sort((a, b) => compareTries(race, a, b))).to.eql(order);
  });

  it('is joined from two records with the higher counts, and keeps the replay of a solution', () => {
    const [helped, clean] = [ended(true, true, 1), ended(true, false, 9)];
    expect(mergeRecords(race, { ...helped, hints: 2 }, { ...clean, attempts: 3 })).to.eql({
      ...clean,
      hints: 2,
      attempts: 3,
    });
    expect(mergeRecords(race, helped, ended(true, false, null))).to.eql(helped);
  });
});

describe('the grade', () => {
  const puzzle = task({ goalLines: 1 });

  it('leaves out a task that dropping alone solves, unless it has a minimum score', () => {
    for (const mode of ['marathon', 'relaxed']) {
      const [free, demanding] = [task({ mode, rules: 'modern' }), task({ mode, minScore: 1000 })];
      const player = play(setupOfTask(free));
      while (!player.round.outcome) player.tap('hard-drop');
      const result = { ...player.round.outcome, score: player.round.score };
      expect([solvesTask(free, result), isGraded(free)], mode).to.eql([true, false]);
      expect([solvesTask(demanding, result), isGraded(demanding)], mode).to.eql([false, true]);
      expect(solvesTask(demanding, { won: false, score: 1000 })).to.equal(true);
    }
  });

  it('counts the graded tasks alone, and is none without one', () => {
    const tasks = [puzzle, task({ mode: 'marathon' }), cup('Race'), task({ mode: 'ultra' })];
    expect(gradeOf(tasks, (index) => index < 3)).to.eql({ solved: 2, total: 3, percent: 66 });
    expect(gradeOf([tasks[1]], () => true)).to.eql({ solved: 0, total: 0, percent: null });
  });

  it('has no minimum score where a task has a goal', () => {
    for (const fields of [{ goalLines: 1 }, { mode: 'sprint' }])
      expect(readTask({ ...fields, minScore: 5 })).to.eql({ ok: false, field: 'minScore' });
  });
});

describe('a hand-in’s lesson', () => {
  const lesson = (name, seeds) => ({ name, label: '', tasks: [...seeds].map((seed) => cup('', seed)) });
  const week1 = lesson('week', 'abc');
  const handIn = { lesson: week1, results: recordedOf(week1.tasks) };

  it('shares a task with it, whatever its name', () => {
    expect(lessonOfHandIn(handIn, [lesson('week', 'xy')])).to.equal(undefined);
    expect(lessonOfHandIn(handIn, [lesson('week', 'xy'), lesson('other', 'a')]).name).to.equal('other');
  });

  it('has its name, and then the most of its tasks', () => {
    const lessons = [
      lesson('copy', 'abc'),
      lesson('week', 'ax'),
      lesson('week', 'abx'),
      lesson('week', 'ab'),
    ];
    expect(lessonOfHandIn(handIn, lessons)).to.equal(lessons[3]);
  });
});

describe('a pupil', () => {
  const signed = (pupil, id, first = pupil) => ({ pupil, work: id ? { id, pupil: first } : null });

  it('is one name with one work id, or one hand-in without an id', () => {
    const files = [signed('Änna B', '1'), signed('Änna B', '2'), signed(' a\u0308nna  b', '1')];
    const old = [signed('Änna B'), signed('Änna B')];
    expect(groupByPupil([...files, ...old])).to.eql([[files[0], files[2]], [files[1]], [old[0]], [old[1]]]);
  });

  it('is marked for work under another name, also if the other file is missing', () => {
    const files = [signed('Anna', '1'), signed('Ben', '1', 'Anna'), signed('anna', '2'), signed('Cem')];
    expect(files.map((file) => otherNamesOfWork(file, files))).to.eql([['Ben'], ['Anna'], [], []]);
    expect(otherNamesOfWork(files[1], [files[1]])).to.eql(['Anna']);
  });
});
