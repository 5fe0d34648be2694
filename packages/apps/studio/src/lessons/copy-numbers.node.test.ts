import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { taskKeys } from '@tetris-elements/formats';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { readLessonFile, writeLessonFile } from './lesson-file.js';
import { newLesson, toLesson } from './edited-lesson.js';
import { newTournament } from './edited-play-task.js';
import { LessonEditor } from './lesson-editor.js';

const editorOf = (lesson) => new LessonEditor({ lesson, selected: 0 }, () => {});

function editorWith(...seeds) {
  const editor = editorOf(newLesson());
  for (const [index, seed] of seeds.entries())
    editor.add({ ...newTournament('bib'), seed, text: `${index}` });
  return editor;
}

/** The key of each task's results, by the task's text. */
function keysOf({ lesson }) {
  const { tasks } = toLesson(lesson);
  return Object.fromEntries(taskKeys(tasks).map((key, index) => [tasks[index].text, key]));
}

const STEPS = {
  move: (editor, place) => editor.move(editor.selected, place),
  select: (editor, place) => editor.select(place),
  reword: (editor, place) => editor.edit({ label: `Cup ${place}` }),
  duplicate(editor, _place, step) {
    editor.duplicate();
    editor.edit({ text: `copy ${step}` });
  },
  remove: (editor) => editor.lesson.tasks.length > 1 && editor.remove(),
  mistype(editor, place) {
    const { seed, startLevel } = editor.task;
    editor.edit(place % 3 ? { seed: 'ab'[place % 2] } : { startLevel: '?' });
    editor.edit({ seed, startLevel });
  },
};

describe('the results of a task', () => {
  it('stay its own, however tasks are duplicated, reworded, moved, mistyped and deleted', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(5)), {
      maxLength: 20,
      size: 'max',
    });
    forAll(100, [steps], (taken) => {
      const editor = editorWith('a', 'b', 'a');
      const handedOut = {};
      for (const [step, [name, place]] of taken.entries()) {
        Object.assign(handedOut, keysOf(editor));
        STEPS[name](editor, place, step);
        const keys = keysOf(editor);
        expect({ ...keys, ...handedOut }).to.include(keys);
      }
      expect(keysOf({ lesson: readLessonFile(writeLessonFile(editor.lesson)).edited })).to.eql(
        keysOf(editor),
      );
    });
  });

  it('stay its own in a file without numbers, whose tasks are then moved', () => {
    const tasks = ['first', 'second'].map((text) => ({ mode: 'ultra', seed: 'a', text }));
    const editor = editorOf(readLessonFile({ format: 'tetris-elements/lesson', version: 1, tasks }).edited);
    editor.move(1, 0);
    const { first, second } = keysOf(editor);
    expect(second).to.equal(`${first}-2`);
  });

  it('do not go to a new duplicate once the task is deleted', () => {
    const editor = editorWith('a', 'a');
    const before = keysOf(editor);
    editor.select(0);
    editor.remove();
    STEPS.duplicate(editor, 0, 1);
    expect(Object.values(before)).not.to.include(keysOf(editor)['copy 1']);
  });
});
