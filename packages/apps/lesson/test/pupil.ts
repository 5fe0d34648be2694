import {
  freshStorage,
  mount,
  passTime,
  rendered,
  shown,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import '../src/index.js';

/** A drop solves the first. The second needs a step to the left before it, and the third a step to the right. */
export const DROP =
  '<tetris-task label="Drop" start-board="XXX....XXX" queue="I" goal-lines="1" piece-limit="1">Fill the <em>gap</em>.</tetris-task>';
export const LEFT =
  '<tetris-task label="Left" start-board="XX....XXXX" queue="I" goal-lines="1" piece-limit="1">One step.</tetris-task>';
export const RIGHT =
  '<tetris-task start-board="XXXX....XX" queue="I" goal-lines="1" piece-limit="1"></tetris-task>';
export const TOURNAMENT = '<tetris-task label="Cup" rules="modern" mode="ultra" seed="7b"></tetris-task>';

export function mountLesson(
  tasks = DROP + LEFT + RIGHT,
  { storage = freshStorage(), more = 'label="Week 1"' } = {},
) {
  return mount(`<tetris-lesson storage="${storage}" ${more}>${tasks}</tetris-lesson>`);
}

/** Plays one try of a task by commands. */
export async function attempt(lesson, index, ...actions) {
  lesson.send({ type: 'task', index });
  lesson.send({ type: 'start' });
  tap(lesson, ...actions, 'hard-drop');
  await rendered();
}

/** Lets the result take input. The clock must be stopped. */
export async function readResult() {
  passTime(RESULT_WAIT);
  await rendered();
}

export const partText = (name, lesson) => textOf(shown(`[part~=${name}]`, lesson));

export const solvedOf = (lesson) => lesson.progress.tasks.map(({ solved }) => solved);
