import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../engine/test/random-play.js';
import { changed, damaged, damages, readFixture, refusalCheck, throughText } from '../test/damage.js';
import {
  ANSWER_LIMITS,
  gradeOf,
  isAnswerTask,
  lessonOfHandIn,
  mergeRecords,
  NO_RECORD,
  readHandIn,
  readLesson,
  readTask,
  taskKeys,
  taskWordings,
  writeHandIn,
  writeLesson,
} from './index.js';

const [file, handIn] = ['lesson-v4.json', 'hand-in-v3.json'].map(readFixture);
const { lesson } = readLesson(file).value;
const task = (fields) => readTask(fields).value;
const keyOf = (fields) => taskKeys([task(fields)])[0];
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

describe('a lesson of version 4', () => {
  it('is written as it was read, and grades every kind', () => {
    expect(lesson.tasks.map(({ kind }) => kind)).to.eql([undefined, 'emmet', 'code', 'bot']);
    expect(writeLesson(lesson)).to.eql(file);
    expect(gradeOf(lesson.tasks, (index) => index > 0).percent).to.equal(75);
  });

  it('leaves the key and the fields of a played task as they were, also in a chapter', () => {
    const tasks = lesson.tasks.slice(0, 1);
    expect(taskKeys(tasks)).to.eql([readFixture('hand-in-v2.json').results[0].task]);
    expect(writeLesson({ ...lesson, tasks })).to.deep.include({ tasks: [file.tasks[0]] });
  });

  it('plays a task of an older version with a stray kind, unless that is a built-in one', () => {
    const tasks = ['puzzle', 'Rätsel', { a: 1 }, 'Code'].map((kind) => ({ kind, goalLines: 1 }));
    for (const version of [1, 2, 3]) {
      const { value } = readLesson({ ...file, version, tasks });
      expect(value.lesson.tasks.slice(0, 3)).to.eql(Array(3).fill(task({ goalLines: 1 })));
      expect(value.lesson.tasks[3].kind).to.equal('code');
    }
  });

  it('gives the same tasks after writing, whatever their fields hold', () => {
    const value = fc.oneof(fc.jsonValue(), fc.json(), fc.string({ unit: 'binary' }), fc.anything());
    const names = fc.constantFrom(
      'examples',
      'starter',
      'hint',
      'fields',
      'toJSON',
      'constructor',
      '__proto__',
    );
    const tasks = fc.array(fc.dictionary(names, value).map((fields) => ({ ...fields, kind: 'code' })));
    const seen = new Set();
    const check = (given) => {
      const result = readLesson(given);
      seen.add(result.problem ?? (result.value.badTasks.length ? 'bad-task' : 'ok'));
      if (!result.ok) return;
      const again = readLesson(throughText(writeLesson(result.value.lesson))).value;
      expect(again).to.eql({ lesson: result.value.lesson, badTasks: [] });
      expect(new Set(taskKeys(again.lesson.tasks)).size).to.equal(again.lesson.tasks.length);
    };
    forAll(200, [tasks], (given) => check({ ...file, tasks: given }));
    forAll(500, [damages], (hits) => check(damaged(file, hits)));
    expect([...seen]).to.include.members(['ok', 'bad-task', 'malformed']);
  });
});

describe('a task that is answered', () => {
  it('has one key in a file and in attributes, however its JSON is laid out and its text is worded', () => {
    const examples = '[\r\n {"returns": 10, "args": [1]},\n {"args": [3], "returns": 60.0} ]';
    const attributes = [
      { kind: 'emmet', answer: ' ul>li*3 ', starter: 'ul', chapter: null },
      { kind: ' Code', examples, function: 'points', hint: 'Another' },
      { kind: 'BOT', seed: '7b', rounds: '2', pieceLimit: '30', goalLines: '2', queue: '', mode: null },
    ];
    expect(attributes.map(keyOf)).to.eql(taskKeys(lesson.tasks).slice(1));
  });

  it('has another key with another kind or field', () => {
    const code = file.tasks[2];
    const others = [
      { kind: 'quiz' },
      { function: 'score' },
      { examples: code.examples.toReversed() },
      { a: 0 },
    ];
    expect(new Set([{}, ...others].map((more) => keyOf({ ...code, ...more }))).size).to.equal(5);
  });

  it('keeps the indentation and the line breaks of its starter, also from a list of lines', () => {
    const starter = '  // One\n\n\treturn 1; \n';
    for (const given of [starter, starter.replaceAll('\n', '\r\n'), starter.split('\n')])
      expect(task({ kind: 'code', starter: given }).starter).to.equal(starter);
  });

  it('is never mistaken for a played one', () => {
    expect(['Play', '', null, 'cod'].map((kind) => isAnswerTask(task({ kind })))).to.eql([
      false,
      false,
      false,
      true,
    ]);
    for (const kind of ['code task', '“code”', 7, true, {}])
      expect(readTask({ kind })).to.eql({ ok: false, field: 'kind' });
  });

  it('names the field that is past its limit', () => {
    const cycle = [];
    cycle.push(cycle);
    const many = Array.from({ length: ANSWER_LIMITS.fields + 1 }, (_, index) => [`field${index}`, 1]);
    for (const [field, fields] of [
      ['starter', { starter: 'x'.repeat(ANSWER_LIMITS.text + 1) }],
      ['examples', { examples: 'x'.repeat(ANSWER_LIMITS.field + 1) }],
      ['examples', { examples: JSON.parse(nested(ANSWER_LIMITS.depth + 1)) }],
      ['examples', { examples: JSON.parse(nested(100_000)) }],
      ['examples', { examples: cycle }],
      ['task', Object.fromEntries(many)],
    ])
      expect(readTask({ kind: 'code', ...fields })).to.eql({ ok: false, field });
  });

  it('leaves a text of deeply nested JSON to its kind', () => {
    const tasks = [task({ kind: 'code', examples: nested(400_000) })];
    expect(taskKeys(tasks)[0]).to.match(/^[0-9a-z]{1,6}$/);
    expect(writeLesson({ ...lesson, tasks }).tasks[0].examples).to.equal(nested(400_000));
  });

  it('takes `__proto__` as no field, and as plain data within one', () => {
    const raw = JSON.parse('{"kind": "code", "__proto__": {"a": 1}, "examples": {"__proto__": {"b": 2}}}');
    expect(task(raw).fields).to.eql({ examples: '{"__proto__":{"b":2}}' });
    expect(keyOf(raw)).not.to.equal(keyOf({ kind: 'code', examples: {} }));
  });
});

describe('a hand-in of version 3', () => {
  it('is written as it was read, and knows its tasks by the keys and wordings of today', () => {
    expect(writeHandIn(readHandIn(handIn).value)).to.eql(handIn);
    expect(handIn.results.map((result) => result.task)).to.eql(taskKeys(lesson.tasks));
    expect(handIn.results.map((result) => result.wording)).to.eql(taskWordings(lesson.tasks));
  });

  it('is refused with the answer or the draft that makes no sense', () => {
    for (const [field, value] of [
      ['results.1.answer', 'x'.repeat(ANSWER_LIMITS.text + 1)],
      ['results.2.draft.text', 7],
      ['results.3.draft.changedAt', -1],
    ])
      refusalCheck(readHandIn)(changed(handIn, field, value), 'malformed', field);
  });

  it('belongs to the lesson of its name whose answered tasks have all been corrected', () => {
    const corrected = { ...lesson, tasks: [task({ ...file.tasks[2], function: 'score' })] };
    const others = [
      { ...corrected, name: 'week-3' },
      { ...corrected, tasks: [{ ...corrected.tasks[0], label: 'Another' }] },
    ];
    expect(lessonOfHandIn(handIn, others)).to.be.undefined;
    expect(lessonOfHandIn(handIn, [...others, corrected])).to.equal(corrected);
  });
});

describe('two records of an answered task', () => {
  const merge = (...records) => records.reduce((one, other) => mergeRecords(lesson.tasks[2], one, other));
  /** No two have the same number of tries or the same time, so that nothing is left to their order. */
  const records = fc
    .tuple(
      fc.shuffledSubarray([1, 2, 3], { minLength: 2 }),
      fc.shuffledSubarray([1, 2, 3], { minLength: 3 }),
      fc.array(fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()), { minLength: 3, maxLength: 3 }),
    )
    .map(([tries, times, flags]) =>
      tries.map((attempts, index) => ({
        ...NO_RECORD,
        attempts,
        solved: flags[index][0],
        ...(flags[index][1] && { answer: `answer ${index}` }),
        ...(flags[index][2] && { draft: { text: `draft ${index}`, changedAt: times[index] } }),
      })),
    );

  it('give the same in either order, and when one is merged again', () => {
    forAll(300, [records], ([one, other]) => {
      expect(merge(one, other)).to.eql(merge(other, one));
      expect(merge(one, one)).to.eql(one);
      expect(merge(one, other, other)).to.eql(merge(one, other));
    });
  });

  it('keep the newest draft, a solving answer and always some text, and call no wrong answer a solution', () => {
    forAll(500, [records], (list) => {
      const { solved, answer, draft } = merge(...list);
      const drafts = list.flatMap((each) => each.draft ?? []).sort((a, b) => b.changedAt - a.changedAt);
      const answers = list.filter((each) => each.solved === solved).flatMap((each) => each.answer ?? []);
      expect(solved).to.equal(list.some((each) => each.solved));
      if (drafts.length) expect(draft).to.eql(drafts[0]);
      expect(answer).to.be.oneOf(answers.length ? answers : [undefined]);
      expect(Boolean(answer ?? draft)).to.equal(list.some((each) => each.answer ?? each.draft));
    });
  });

  it('take the later of two equal answers, whichever copy was stored last', () => {
    const [first, second] = [1, 2].map((attempts) => ({ ...NO_RECORD, attempts, answer: `try ${attempts}` }));
    expect(merge(second, first).answer).to.equal('try 2');
  });
});
