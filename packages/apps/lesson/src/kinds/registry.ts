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
  if (typeof name !== 'string' || !/^(?!play$)[a-z][a-z\d-]{0,49}$/i.test(name))
    throw new TypeError(
      'The name of a kind has up to 50 letters, digits and hyphens, begins with a letter, and is not "play".',
    );
  const { fields, read, element, judge } = Object(kind) as typeof kind;
  if (
    !Array.isArray(fields) ||
    typeof read !== 'function' ||
    typeof judge !== 'function' ||
    !/-/.test(element)
  )
    throw new TypeError(
      `The kind "${name}" needs the list "fields", the functions "read" and "judge", and the tag "element".`,
    );
  add(registry.kinds, name.toLowerCase(), kind);
}

export function defineCourse(name: string, course: Course): void {
  add(registry.courses, name, course);
}

function add<Value>(map: Map<string, Value>, name: string, value: Value): void {
  if (map.has(name)) return;
  map.set(name, value);
  registry.changes.dispatchEvent(new Event('change'));
}
