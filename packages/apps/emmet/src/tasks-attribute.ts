import type { AttributeReader } from '@tetris-elements/ui/element';
import { COURSE } from './course.js';
import type { EmmetError } from './state.js';
import { readTasks, type Task } from './tasks.js';

export const abbreviations: AttributeReader<readonly unknown[]> = {
  takes: 'an array of abbreviations, in JSON, such as ["p", "ul>li"]',
  fallback: null,
  read(text) {
    try {
      const value: unknown = JSON.parse(text);
      return Array.isArray(value) ? Object.freeze(value) : undefined;
    } catch {
      return undefined;
    }
  },
  /** An entry that is no text stays in the list, so that its position can be reported. */
  write(value) {
    if (!Array.isArray(value)) return String(value);
    return JSON.stringify(value.map((entry) => (typeof entry === 'string' ? entry : null)));
  },
};

/** The tasks that a value of `tasks` gives, and the errors in it. */
export interface TaskList {
  readonly given: readonly unknown[] | null;
  readonly tasks: readonly Task[];
  readonly errors: readonly EmmetError[];
}

let builtInTasks: readonly Task[] | undefined;

export function taskListOf(given: readonly unknown[] | null): TaskList {
  const { tasks, problems } = readTasks(given ?? []);
  const errors = problems.map((message) => ({ code: 'invalid-task', message }));
  if (tasks.length) return { given, tasks, errors };
  if (given) {
    errors.push({
      code: 'no-tasks',
      message: 'tasks holds no usable task, so the built-in course is played.',
    });
  }
  return { given, tasks: (builtInTasks ??= readTasks(COURSE).tasks), errors };
}
