import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { taskKeys } from '@tetris-elements/formats';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { readLessonFile, writeLessonFile } from '../lessons/lesson-file.js';
import { lessonOf, newDraft, newTournament } from './draft.js';
import { Workbook } from './workbook.js';

const workbookOf = (draft) => new Workbook({ draft, selected: 0 }, () => {});

function workbookWith(...seeds) {
  const workbook = workbookOf(newDraft());
  for (const [index, seed] of seeds.entries())
    workbook.add({ ...newTournament('bib'), seed, text: `${index}` });
  return workbook;
}

/** The key of each task's results, by the task's text. */
function keysOf({ draft }) {
  const { tasks } = lessonOf(draft);
  return Object.fromEntries(taskKeys(tasks).map((key, index) => [tasks[index].text, key]));
}

const STEPS = {
  move: (workbook, place) => workbook.move(workbook.selected, place),
  select: (workbook, place) => workbook.select(place),
  reword: (workbook, place) => workbook.edit({ label: `Cup ${place}` }),
  duplicate(workbook, _place, step) {
    workbook.duplicate();
    workbook.edit({ text: `copy ${step}` });
  },
  remove: (workbook) => workbook.draft.tasks.length > 1 && workbook.remove(),
  mistype(workbook, place) {
    const { seed, startLevel } = workbook.task;
    workbook.edit(place % 3 ? { seed: 'ab'[place % 2] } : { startLevel: '?' });
    workbook.edit({ seed, startLevel });
  },
};

describe('the results of a task', () => {
  it('stay its own, however tasks are duplicated, reworded, moved, mistyped and deleted', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(5)), {
      maxLength: 20,
      size: 'max',
    });
    forAll(100, [steps], (taken) => {
      const workbook = workbookWith('a', 'b', 'a');
      const handedOut = {};
      for (const [step, [name, place]] of taken.entries()) {
        Object.assign(handedOut, keysOf(workbook));
        STEPS[name](workbook, place, step);
        const keys = keysOf(workbook);
        expect({ ...keys, ...handedOut }).to.include(keys);
      }
      expect(keysOf(readLessonFile(writeLessonFile(workbook.draft)))).to.eql(keysOf(workbook));
    });
  });

  it('stay its own in a file without numbers, whose tasks are then moved', () => {
    const tasks = ['first', 'second'].map((text) => ({ mode: 'ultra', seed: 'a', text }));
    const workbook = workbookOf(
      readLessonFile({ format: 'tetris-elements/lesson', version: 1, tasks }).draft,
    );
    workbook.move(1, 0);
    const { first, second } = keysOf(workbook);
    expect(second).to.equal(`${first}-2`);
  });

  it('do not go to a new duplicate once the task is deleted', () => {
    const workbook = workbookWith('a', 'a');
    const before = keysOf(workbook);
    workbook.select(0);
    workbook.remove();
    STEPS.duplicate(workbook, 0, 1);
    expect(Object.values(before)).not.to.include(keysOf(workbook)['copy 1']);
  });
});
