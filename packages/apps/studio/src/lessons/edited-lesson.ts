import type { TeacherPart } from '@tetris-elements/course/authoring';
import type { Lesson } from '@tetris-elements/formats';
import { randomId } from '@tetris-elements/store';
import { isAnswered, toEditedTask, validate, type EditedTask } from './edited-task.js';

/** A lesson as the teacher has typed it, with its unfinished tasks. */
export interface EditedLesson extends Pick<Lesson, 'name' | 'label'> {
  readonly passMark: string;
  readonly tasks: readonly EditedTask[];
}

export function newLesson(): EditedLesson {
  // Pupils' progress is stored under the name, so the name must not change with the title.
  return { name: `lesson-${randomId()}`, label: '', passMark: '', tasks: [] };
}

export function isBlank({ label, tasks }: EditedLesson): boolean {
  return !label && !tasks.length;
}

/** `parts` has the teacher's part of each task, if there are any. */
export function toEditedLesson(lesson: Lesson, parts: readonly (TeacherPart | null)[] = []): EditedLesson {
  const tasks = lesson.tasks.map((task, index) => toEditedTask(task, parts[index]));
  return { ...lesson, passMark: String(lesson.passMark ?? ''), tasks };
}

const lessons = new WeakMap<EditedLesson, Lesson>();

/** The lesson as it is handed out, without the unfinished tasks. The same argument gives the same object. */
export function toLesson(edited: EditedLesson): Lesson {
  if (!lessons.has(edited)) {
    const { name, label } = edited;
    const passMark = passMarkIn(edited.passMark);
    const tasks = edited.tasks.flatMap((task) => validate(task).valid ?? []);
    lessons.set(edited, { name, label: label.trim(), ...(passMark && { passMark }), tasks });
  }
  return lessons.get(edited)!;
}

/** A lesson with what only its teacher has. */
export interface TeachersLesson extends Lesson {
  /** One for each task. */
  readonly teacherParts?: readonly (TeacherPart | null)[];
  /** Whether `tasks` lacks one that pupils may have had. */
  readonly hasUnfinishedTasks?: boolean;
  /** It has the unfinished tasks too. A course and the lesson of a saved table have none. */
  readonly edited?: EditedLesson;
}

const teachersLessons = new WeakMap<EditedLesson, TeachersLesson>();

/** The lesson by which hand-ins are judged. The same argument gives the same object. */
export function toTeachersLesson(edited: EditedLesson): TeachersLesson {
  if (!teachersLessons.has(edited)) {
    const lesson = toLesson(edited);
    const hasUnfinishedTasks = edited.tasks.length > lesson.tasks.length;
    teachersLessons.set(edited, {
      ...lesson,
      teacherParts: edited.tasks.map(validate).flatMap(({ valid, part }) => (valid ? [part ?? null] : [])),
      hasUnfinishedTasks,
      edited,
    });
  }
  return teachersLessons.get(edited)!;
}

/** Whether the lesson file holds anything that pupils must not get, also in an unfinished task. */
export function hasTeacherParts({ tasks }: EditedLesson): boolean {
  return tasks
    .filter(isAnswered)
    .some(({ solution, further, furtherCalls }) => solution || furtherCalls || Object.keys(further).length);
}

/** Null for an empty field, and undefined for a text that is no percentage. */
export function passMarkIn(text: string): number | null | undefined {
  if (!text.trim()) return null;
  const percent = Number(/^\s*(\d+)\s*%?\s*$/.exec(text)?.[1]);
  return percent >= 1 && percent <= 100 ? percent : undefined;
}

/** The number under which pupils get each task. An unfinished task has none, as it is not handed out. */
export function taskNumbers({ tasks }: EditedLesson): (number | null)[] {
  let count = 0;
  return tasks.map((task) => (validate(task).valid ? ++count : null));
}

/** The same for two lessons with equal fields, whatever order the fields have. */
export function contentOf({ name, label, passMark, tasks }: EditedLesson): string {
  return JSON.stringify([name, label, passMark, tasks.map((task) => Object.entries(task).sort())]);
}
