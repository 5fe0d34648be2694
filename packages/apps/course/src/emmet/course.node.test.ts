import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readLesson, taskKeys, writeLesson } from '../../../../core/formats/src/index.js';
import { Translator } from '../../../../shared/i18n/src/index.js';
import { emmetCourse } from './course.js';
import { emmetKind, emmetProblemText } from './kind.js';

const [english, german] = ['en', 'de'].map((lang) => new Translator(lang));
const judge = (fields, answer) =>
  emmetKind.judge(emmetKind.read(fields).value, answer, { context: { t: english } });
const codeIn = (text) => [...text.replace(/```.*?```/gs, '').matchAll(/`(.+?)`/g)].map(([, code]) => code);

describe('the kind emmet', () => {
  const fields = { answer: 'ul>li.a.b*2' };

  it('takes any abbreviation that gives the same elements', () => {
    expect(judge(fields, ' UL>.b.a+li[class="a b"] ').solved).to.equal(true);
  });

  for (const [answer, isUndecided, message] of [
    ['ul>li.a*2', false, 'That gives other HTML.'],
    ['ul > li', false, 'Character 3 is a space'],
    [' ', true, 'Type an abbreviation first.'],
    ['p'.repeat(501), true, 'at most 500 characters'],
    ['p*99999999', true, 'at most 1,000 elements'],
    ['p>lorem', true, 'lorem gives random text'],
  ]) {
    it(`says “${message}”, and counts ${isUndecided ? 'no' : 'a'} try`, () => {
      expect(judge(fields, answer)).to.include({ solved: false, isUndecided });
      expect(judge(fields, answer).message).to.include(message);
    });
  }

  it('refuses a task that no answer can solve, and tells the teacher why', () => {
    const answers = ['', 'ul > li', '{text}', 'p>lorem', 'p*1001'];
    for (const answer of answers) expect(emmetKind.read({ answer })).to.eql({ ok: false, field: 'answer' });
    expect(emmetProblemText('ul > li', english)).to.include('Character 3');
    expect(emmetProblemText('{text}', english)).to.include('at least one element');
    expect(emmetProblemText('ul>li', english)).to.equal(undefined);
  });
});

describe('the Emmet course', () => {
  const courses = [english, german].map(emmetCourse);
  const [{ tasks }] = courses;

  it('has 45 tasks in eleven chapters, each solved by its own abbreviation and by no other', () => {
    expect([tasks.length, tasks.filter(({ chapter }) => chapter).length]).to.eql([45, 11]);
    for (const task of tasks) {
      const solving = tasks.filter(({ fields }) => judge(task.fields, fields.answer).solved);
      expect(solving).to.eql([task]);
    }
  });

  it('has the same name and keys in each language, and is a lesson that a file can hold', () => {
    const [one, other] = courses.map((course) => [course.name, taskKeys(course.tasks)]);
    expect(one).to.eql(other);
    for (const lesson of courses)
      expect(readLesson(writeLesson(lesson)).value).to.eql({ lesson, badTasks: [] });
  });

  it('begins each chapter with an example, and gives each task a title and a hint that is not its answer', () => {
    for (const { chapter, label, text, hint, fields } of courses.flatMap((course) => course.tasks)) {
      expect([label, hint]).not.to.include('');
      if (chapter) expect(text).to.match(/\n```\n<.*>\n```$/s);
      const answers = codeIn(`${text} ${hint}`).filter((code) => judge(fields, code).solved);
      expect(answers, label).to.eql([]);
    }
  });
});
