import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { play } from '../../engine/test/player.js';
import { forAll, perform, scripts } from '../../engine/test/random-play.js';
import { throughText } from '../test/damage.js';
import { readLesson, setupOfTask, TASK_DEFAULTS, taskKeys, writeLesson } from './index.js';

const textOf = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), maxLength });
const numbers = fc.oneof(fc.integer({ min: -1, max: 22 }), fc.nat(30).map(String), textOf('01 .e-', 4));
const rows = fc.array(fc.string({ unit: fc.constantFrom(...'XXX.xT'), minLength: 10, maxLength: 10 }), {
  maxLength: 22,
});

/** What an author might write in each field, as an attribute's text or as JSON. */
const LIKELY = {
  label: fc.string({ unit: 'binary' }),
  text: fc.string({ unit: 'binary' }),
  chapter: fc.string({ unit: 'binary' }),
  rules: fc.constantFrom('bib', 'modern', ' Modern '),
  mode: fc.constantFrom('relaxed', 'marathon', 'sprint', 'ultra', 'DIG', 'versus'),
  startLevel: numbers,
  seed: fc.oneof(fc.string(), fc.double()),
  queue: fc.oneof(textOf('IOTSZJLt, ', 12), fc.array(fc.constantFrom(...'IOTSZJL'))),
  startBoard: fc.oneof(
    rows,
    rows.map((list) => list.join('/')),
  ),
  goalLines: numbers,
  goalFeat: fc.constantFrom('four', 't-spin', 'perfect-clear', ''),
  pieceLimit: numbers,
  bag: textOf('IOTSZJLt, ', 12),
  linePoints: fc.constantFrom('', '0 1, 2 3', [10, 30, 60, 100], ['5', 6, 7, 8], [1, 2, 3]),
  fallTimes: fc.oneof(numbers, fc.array(fc.nat(2000), { maxLength: 4 })),
  minScore: fc.constantFrom('', null, undefined, 500),
  copy: fc.constantFrom('', 1, 2, '2'),
};

const mostly = (likely) => fc.oneof({ arbitrary: likely, weight: 15 }, fc.anything());
const fields = Object.entries(LIKELY).map(([name, likely]) => [name, mostly(likely)]);
const tasks = fc.array(mostly(fc.record(Object.fromEntries(fields), { requiredKeys: [] })), { maxLength: 6 });

describe('a lesson with any tasks', () => {
  it('names the field of each task that it leaves out, and keeps the others so that they play to an end', () => {
    const blamed = new Set();
    let played = 0;
    expect(LIKELY).to.have.keys(TASK_DEFAULTS);
    forAll(550, [tasks, scripts], (given, script) => {
      const file = { format: 'tetris-elements/lesson', version: 1, tasks: given };
      const { lesson, badTasks } = readLesson(file).value;
      expect(lesson.tasks.length + badTasks.length).to.equal(given.length);
      for (const { field } of badTasks) blamed.add(field);
      expect(readLesson(throughText(writeLesson(lesson))).value).to.eql({ lesson, badTasks: [] });
      expect(new Set(taskKeys(lesson.tasks)).size).to.equal(lesson.tasks.length);
      for (const task of lesson.tasks) {
        const player = perform(play(setupOfTask(task)), script.slice(0, 20));
        // In `relaxed` nothing falls by itself.
        for (let drops = 0; drops < 200 && !player.round.outcome; drops++) player.tap('hard-drop');
        expect(player.round.outcome).not.to.be.null;
        played++;
      }
    });
    expect(played).to.be.above(100);
    expect([...blamed]).to.include.members(['mode', 'startLevel', 'queue', 'startBoard', 'goalFeat']);
    expect([...Object.keys(LIKELY), 'task']).to.include.members([...blamed]);
  });
});
