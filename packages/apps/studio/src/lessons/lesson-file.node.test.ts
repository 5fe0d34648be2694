import { describe, it } from 'node:test';
import { expect } from 'chai';
import { newPuzzle } from './edited-play-task.js';
import { readLessonFile, writeLessonFile } from './lesson-file.js';

const fileWith = (changes) =>
  writeLessonFile({ name: '', label: '', passMark: '', tasks: [{ ...newPuzzle('bib'), ...changes }] });

describe('the studio’s lesson file', () => {
  it('is version 3 also if only an unfinished task has a variant, and keeps what was typed', () => {
    const file = fileWith({ linePoints: '1 2' });
    expect(file).to.deep.include({ version: 3, tasks: [] });
    expect(readLessonFile(file).edited.tasks[0].linePoints).to.equal('1 2');
    expect(fileWith({ goalLines: '' }).version).to.equal(2);
  });
});
