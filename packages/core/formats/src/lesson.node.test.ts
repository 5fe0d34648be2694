import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../../engine/test/player.js';
import { forAll } from '../../engine/test/random-play.js';
import { changed, damaged, damages, readFixture, refusalCheck } from '../test/damage.js';
import {
  isBetterResult,
  readHandIn,
  readLesson,
  readReplay,
  readTask,
  setupOfTask,
  solvesTask,
  TASK_DEFAULTS,
  TASK_LIMIT,
  taskKeys,
  taskWordings,
  TEXT_LIMITS,
  writeHandIn,
  writeLesson,
} from './index.js';

const [file, handIn] = ['lesson-v1.json', 'hand-in-v1.json'].map(readFixture);
const [file2, handIn2] = ['lesson-v2.json', 'hand-in-v2.json'].map(readFixture);
const { lesson } = readLesson(file).value;
const task = (fields) => readTask(fields).value;

describe('a task', () => {
  it('has the default for what it leaves out', () => {
    expect(task({ seed: '', queue: null, startBoard: [] })).to.eql(TASK_DEFAULTS);
    expect(TASK_DEFAULTS).to.include({ rules: 'bib', mode: 'relaxed' });
  });

  it('is the same in attributes as in JSON, and keeps its key', () => {
    const json = task({ rules: 'modern', startBoard: ['XXX....XXX'], queue: 'IO', goalLines: 1, seed: 7 });
    const attributes = task({
      rules: ' Modern',
      startBoard: '........../xxx....xxx',
      queue: 'i, o',
      goalLines: '1',
      seed: '7',
    });
    expect(attributes).to.eql(json);
    expect(taskKeys([{ ...json, label: 'Another', text: 'Reworded' }])).to.eql(taskKeys([json]));
  });

  it('names the field that makes no sense', () => {
    const faults = {
      rules: 'chess',
      startLevel: 21,
      queue: 'IQ',
      startBoard: 'XXXXXXXXXX',
      goalLines: 1.5,
      goalFeat: 'five',
      minScore: 0,
      copy: 1000,
      pieceLimit: true,
      label: {},
      text: 'x'.repeat(TEXT_LIMITS.text + 1),
    };
    for (const [field, value] of Object.entries(faults))
      expect(readTask({ [field]: value })).to.eql({ ok: false, field });
  });

  it('asks for a T-spin under the rules that count it, unless it names others', () => {
    expect(task({ goalFeat: 't-spin' }).rules).to.equal('modern');
    expect(readTask({ goalFeat: 't-spin', rules: 'bib' })).to.eql({ ok: false, field: 'goalFeat' });
  });

  it('has a key that differs with each round attribute, and from that of an equal task', () => {
    const changes = {
      rules: 'modern',
      mode: 'dig',
      startLevel: 2,
      seed: 'a',
      queue: 'I',
      startBoard: 'X.........',
      goalLines: 1,
      goalFeat: 'four',
      pieceLimit: 1,
      minScore: 1,
    };
    const tasks = [{}, {}, ...Object.entries(changes).map(([field, value]) => ({ [field]: value }))].map(
      task,
    );
    expect(new Set(taskKeys(tasks)).size).to.equal(tasks.length);
    expect(taskKeys(Array(TASK_LIMIT).fill(tasks[0])).at(-1)).to.match(/^[0-9a-z-]{1,10}$/);
  });

  it('is solved by a win, or by its end where nothing can be won', () => {
    const byLoss = (fields) => solvesTask(task(fields), { won: false, reason: 'top-out' });
    expect(
      [{ mode: 'marathon' }, { mode: 'ultra' }, { mode: 'sprint' }, { goalLines: 1 }].map(byLoss),
    ).to.eql([true, false, false, false]);
  });

  it('ranks a solution first, then a race by time and all else by score', () => {
    const result = (won, score, elapsed) => ({ won, score, elapsed, lines: score / 100 });
    const [fast, rich, lost] = [result(true, 100, 1), result(true, 900, 9), result(false, 3000, 5)];
    const ranking = (mode) =>
      [lost, rich, fast].sort((a, b) => (isBetterResult(task({ mode }), a, b) ? -1 : 1));
    expect(ranking('sprint')).to.eql([fast, rich, lost]);
    expect(ranking('ultra')).to.eql([rich, fast, lost]);
    expect(ranking('marathon')).to.eql([lost, rich, fast]);
  });
});

describe('a lesson file', () => {
  it('is written as it was read, and its tasks can be played', () => {
    expect(writeLesson(lesson)).to.eql({ ...file, version: 4 });
    expect(writeLesson(readLesson(file2).value.lesson)).to.eql({ ...file2, version: 4 });
    expect(play(setupOfTask(lesson.tasks[0])).tap('hard-drop').round.outcome.won).to.be.true;
  });

  it('can be written from tasks without the fields of version 2, which keep their keys', () => {
    const without = (fields) => (each) =>
      Object.fromEntries(Object.entries(each).filter(([name]) => !fields.includes(name)));
    const tasks = lesson.tasks.map(without(['minScore', 'copy']));
    expect(writeLesson({ ...lesson, tasks })).to.eql(writeLesson(lesson));
    const rounds = [...tasks, tasks[0]].map(without(['label', 'text']));
    const keys = handIn.results.map((result) => result.task);
    expect(taskKeys(rounds)).to.eql([...keys, `${keys[0]}-2`]);
  });

  it('leaves out a bad task, and names it by its position', () => {
    const { value } = readLesson({ ...file, tasks: [null, file.tasks[0], { queue: '?' }] });
    expect(value.lesson.tasks).to.eql([lesson.tasks[0]]);
    expect(value.badTasks).to.eql([
      { position: 1, field: 'task' },
      { position: 3, field: 'queue' },
    ]);
  });

  it('is refused with its cause', () => {
    const refused = refusalCheck(readLesson);
    refused(handIn, 'not-a-lesson', 'format');
    refused(changed(file, 'version', 5), 'newer-version', 'version');
    refused(changed(file2, 'passMark', 101), 'malformed', 'passMark');
    refused(changed(file, 'tasks', 'none'), 'malformed', 'tasks');
    refused({ ...file, tasks: Array(2 ** 31) }, 'too-many-tasks', 'tasks');
    expect(readLesson({ ...file, tasks: Array(TASK_LIMIT).fill({}) }).value.lesson.tasks).to.have.length(
      TASK_LIMIT,
    );
  });

  it('gives only tasks that can be started, however it is damaged', () => {
    forAll(300, [damages], (hits) => {
      const result = readLesson(damaged(file, hits));
      if (!result.ok) expect(result.detail).to.be.a('string');
      else
        for (const each of result.value.lesson.tasks) expect(play(setupOfTask(each)).round.lines).to.equal(0);
    });
  });
});

describe('a hand-in', () => {
  it('is written as it was read, and knows its tasks by the keys and wordings of today', () => {
    const { value } = readHandIn(handIn2);
    const { tasks } = readLesson(file2).value.lesson;
    expect(writeHandIn(value)).to.eql({ ...handIn2, version: 3 });
    expect(value.results.map((result) => result.task)).to.eql(taskKeys(tasks));
    expect(value.results.map((result) => result.wording)).to.eql(taskWordings(tasks));
  });

  it('of version 1 has no work id, and had help with any hint or the solution', () => {
    const { value } = readHandIn(handIn);
    const helped = [false, true, false];
    const results = handIn.results.map((result, index) => ({
      ...result,
      helped: helped[index],
      wording: null,
    }));
    expect(value).to.eql({ ...handIn, version: 2, work: null, results });
    expect(value.results.map((result) => result.task)).to.eql(taskKeys(lesson.tasks));
    expect(readReplay(value.results[0].replay).value.result.won).to.be.true;
  });

  it('is still read when a replay in it is damaged', () => {
    const { value } = readHandIn(changed(handIn, 'results.0.replay.log', 7));
    expect(value.results.slice(0, 2).map(({ replay }) => readReplay(replay).ok)).to.eql([false, true]);
  });

  it('is refused with its cause', () => {
    const refused = refusalCheck(readHandIn);
    refused(file, 'not-a-hand-in', 'format');
    refused(changed(handIn, 'version', 4), 'newer-version', 'version');
    refused(changed(handIn2, 'work.id', '<b>'), 'malformed', 'work.id');
    refused(changed(handIn, 'handedInAt', 'today'), 'malformed', 'handedInAt');
    refused(changed(handIn, 'results.1.hints', -1), 'malformed', 'results.1.hints');
    refused({ ...handIn, results: Array(2 ** 31) }, 'malformed', 'results');
  });
});
