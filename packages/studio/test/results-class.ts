import { advanceTo, applyInput, assisted, startRound } from '../../engine/src/index.js';
import { readLesson, setupOfTask, taskKeys, writeHandIn, writeReplay } from '../../formats/src/index.js';

const oneRow = (label, row) => ({ label, startBoard: [row], queue: 'I', goalLines: 1, pieceLimit: 1 });

/** A drop solves the first, and the second needs a step to the left before it. */
export const DROP = oneRow('Drop', 'XXX....XXX');
export const LEFT = oneRow('Left', 'XX....XXXX');

/** Ten O pieces side by side, twenty rows over, win this race. */
export const RACE = { label: 'Cup', rules: 'modern', mode: 'sprint', seed: '7b', queue: 'O'.repeat(100) };
const steps = (count) => Array(Math.abs(count)).fill(count < 0 ? 'left' : 'right');
const TWO_ROWS = [-4, -2, 0, 2, 4].flatMap((count) => [...steps(count), 'hard-drop']);
export const RACE_TO_THE_END = Array(20).fill(TWO_ROWS).flat();
export const TOP_OUT = Array(12).fill('hard-drop');
export const TWO_ROWS_THEN_TOP_OUT = [...TWO_ROWS, ...TOP_OUT];

export function lessonOf(tasks, { name = 'week-1', label = 'Week 1' } = {}) {
  return readLesson({ format: 'tetris-elements/lesson', version: 1, name, label, tasks }).value.lesson;
}

/** The replay of a round in which an action comes every `pace` milliseconds. */
export function play(task, actions, { pace = 100, withHelp = false, setup = {} } = {}) {
  let round = startRound({ ...setupOfTask(lessonOf([task]).tasks[0]), ...setup });
  for (const action of actions) {
    round = advanceTo(round, round.elapsed + pace).round;
    for (const type of ['press', 'release']) round = applyInput(round, { type, action }).round;
  }
  return writeReplay(withHelp ? assisted(round) : round);
}

/** One try with that replay. */
export const tried = (replay, more = {}) => ({ solved: replay.result.won, attempts: 1, replay, ...more });

/** A pupil's file, with a record for each of the lesson's first tasks. The others were not tried. */
export function handIn(pupil, lesson, records = [], { fileName = `${pupil}.json`, at = '09:30' } = {}) {
  const untried = { solved: false, attempts: 0, hints: 0, sawSolution: false, replay: null };
  const results = taskKeys(lesson.tasks).map((task, index) => ({ task, ...untried, ...records[index] }));
  const handedInAt = new Date(`2026-03-14T${at}`).toISOString();
  return new File([JSON.stringify(writeHandIn({ pupil, lesson, handedInAt, results }))], fileName);
}
