import { advanceTo, applyInput, assisted, startRound } from '../../../core/engine/src/index.js';
import { randomId } from '../../../shared/store/src/index.js';
import { zipOf } from '../../../shared/store/test/zips.js';
import {
  NO_RECORD,
  readLesson,
  setupOfTask,
  taskKeys,
  taskWordings,
  writeHandIn,
  writeReplay,
} from '../../../core/formats/src/index.js';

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
  return readLesson({ format: 'tetris-elements/lesson', version: 4, name, label, tasks }).value.lesson;
}

/** The replay of a round in which an action comes every `pace` milliseconds. It runs on `until` then. */
export function play(task, actions, { pace = 100, until = 0, withHelp = false, setup = {} } = {}) {
  let round = startRound({ ...setupOfTask(lessonOf([task]).tasks[0]), ...setup });
  for (const action of actions) {
    round = advanceTo(round, round.elapsed + pace).round;
    for (const type of ['press', 'release']) round = applyInput(round, { type, action }).round;
  }
  if (until) round = advanceTo(round, until).round;
  return writeReplay(withHelp ? assisted(round) : round);
}

/** One try with that replay. */
export const tried = (replay, more = {}) => ({ solved: replay.result.won, attempts: 1, replay, ...more });

/**
 * A pupil's hand-in, with a record for each of the lesson's first tasks. The others were not tried. It is a new piece
 * of work unless `id` is given, and `first` is the name under which that work was first handed in.
 */
export function handInJson(
  pupil,
  lesson,
  records = [],
  { at = '09:30', id = randomId(), first = pupil } = {},
) {
  const wordings = taskWordings(lesson.tasks);
  const results = taskKeys(lesson.tasks).map((task, index) => ({
    task,
    ...NO_RECORD,
    wording: wordings[index],
    ...records[index],
  }));
  const handedInAt = new Date(`2026-03-14T${at}`).toISOString();
  return writeHandIn({ pupil, work: { id, pupil: first }, lesson, handedInAt, results });
}

export function handIn(pupil, lesson, records = [], { fileName = `${pupil}.json`, ...options } = {}) {
  return new File([JSON.stringify(handInJson(pupil, lesson, records, options))], fileName);
}

/** What Moodle's "Download all submissions" gives. A submission is a name, a participant's number and a hand-in. */
export function moodleZip(...submissions) {
  const entries = submissions.map(([name, number, content, fileName = 'tetris.json']) => [
    `${name}_${number}_assignsubmission_file/${fileName}`,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);
  return new File([zipOf(Object.fromEntries(entries))], 'all.zip');
}

/** An assignment's grading worksheet, laid out as Moodle 4.3 writes it. A pupil is a name and a number. */
export function worksheet(pupils, maximum = '100.00') {
  const headings =
    'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",' +
    '"Last modified (submission)","Last modified (grade)","Feedback comments"';
  const lines = pupils.map(
    ([name, number]) =>
      `"Participant ${number}","${name}",p${number}@example.com,"Submitted for grading",,${maximum},Yes,` +
      '"Saturday, 14 March 2026, 9:30 AM",-,',
  );
  return new File(['\ufeff', [headings, ...lines, ''].join('\n')], 'Grades.csv');
}
