import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { writeLesson } from '@tetris-elements/formats';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { toLesson, toTeachersLesson } from './edited-lesson.js';
import { newPuzzle } from './edited-play-task.js';
import { readLessonFile, writeLessonFile } from './lesson-file.js';

const fileWith = (changes) =>
  writeLessonFile({ name: '', label: '', passMark: '', tasks: [{ ...newPuzzle('bib'), ...changes }] });

const teachersFile = () =>
  JSON.parse(readFileSync(new URL('../../test/lesson-v4-teacher.json', import.meta.url), 'utf8'));

const reopened = (edited) => readLessonFile(JSON.parse(JSON.stringify(writeLessonFile(edited)))).edited;

/** Each object or array in a JSON value, with each of its keys. */
const placesIn = (value) =>
  Object.entries(value).flatMap(([key, part]) => [
    [value, key],
    ...(Object(part) === part ? placesIn(part) : []),
  ]);

const teacherPartsOf = (edited) => toTeachersLesson(edited).teacherParts;

describe('the studio’s lesson file', () => {
  it('keeps what was typed into the variant of an unfinished task', () => {
    const file = fileWith({ linePoints: '1 2' });
    expect(file).to.deep.include({ tasks: [] });
    expect(readLessonFile(file).edited.tasks[0].linePoints).to.equal('1 2');
  });

  it('keeps the teacher’s parts, of which the pupils’ file has none', () => {
    const { edited } = readLessonFile(teachersFile());
    expect(reopened(edited)).to.eql(edited);
    const secrets = /10 \* rows|70|k2x9w4m7q1zt|placements|function full/g;
    expect(new Set(JSON.stringify(writeLessonFile(edited)).match(secrets)).size).to.equal(5);
    expect(JSON.stringify(writeLesson(toLesson(edited)))).not.to.match(secrets);
  });

  it('gives each task its own part after a task that is left out, and distrusts the values of a changed solution', () => {
    const file = teachersFile();
    file.tasks[0].queue = '?';
    expect(teacherPartsOf(readLessonFile(file).edited).map((part) => part?.solution.slice(0, 6))).to.eql([
      'functi',
      'export',
      undefined,
    ]);
    file.teacher[0].solution += ' ';
    expect(toLesson(readLessonFile(file).edited).tasks.map(({ kind }) => kind)).to.eql(['bot', 'emmet']);
  });

  it('is refused or opens whatever is damaged in it, and what opens can be saved and opened again', () => {
    const outcomes = new Set();
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(6),
      fc.constantFrom(undefined, 'code', 'play', ''),
    );
    forAll(600, [fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 3 })], (damages) => {
      const file = teachersFile();
      const places = placesIn(file);
      for (const [index, damage] of damages)
        Reflect.set(...places[index % places.length], structuredClone(damage));
      const result = readLessonFile(file);
      outcomes.add(typeof result);
      if (typeof result === 'string') return;
      const again = reopened(result.edited);
      expect(again.tasks).to.have.length(result.edited.tasks.length);
      expect([toLesson(again), teacherPartsOf(again)]).to.eql([
        toLesson(result.edited),
        teacherPartsOf(result.edited),
      ]);
    });
    expect([...outcomes]).to.have.members(['string', 'object']);
  });
});
