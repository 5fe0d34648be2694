// The kinds of task and the courses that the page has defined. All copies of our code on a page share them.
import type { Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { sharedByPage } from '@tetris-elements/store';
import type { Judgement, TaskKind } from './task-kind.js';

export type Course = (t: Translator) => Lesson;

/** `changes` sends `change` after each definition. */
export const registry = sharedByPage('lesson-registry', {
  kinds: new Map<string, TaskKind>(),
  courses: new Map<string, Course>(),
  changes: new EventTarget(),
});

/** Lets lessons play tasks with this `kind`, also those that are on the page already. The first definition of a name stays. */
export function defineTaskKind<Fields, Result extends Judgement>(
  name: string,
  kind: TaskKind<Fields, Result>,
): void {
  add(registry.kinds, name, kind);
}

export function defineCourse(name: string, course: Course): void {
  add(registry.courses, name, course);
}

function add<Value>(map: Map<string, Value>, name: string, value: Value): void {
  if (map.has(name)) return;
  map.set(name, value);
  registry.changes.dispatchEvent(new Event('change'));
}
