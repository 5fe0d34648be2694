import { readJsonFile, type FileProblem } from '@tetris-elements/files';
import {
  LESSON_FILE_LIMIT,
  readLesson,
  readTask,
  TASK_LIMIT,
  TEXT_LIMITS,
  type BadTask,
  type Lesson,
  type Problem,
} from '@tetris-elements/formats';
import { attributeOf, ATTRIBUTE_FIELDS } from './task.js';

/** How long a download may take, in milliseconds. */
const DOWNLOAD_TIME_LIMIT = 30_000;

export type LessonProblem = Problem | FileProblem | 'unreachable';

/** A lesson as far as it could be read. */
export interface Reading {
  readonly lesson: Lesson;
  readonly badTasks: readonly BadTask[];
  /** Why there are no tasks, and for the page's author what exactly is wrong. */
  readonly problem?: LessonProblem;
  readonly detail?: string;
  /** The element of each task, if they come from the page. */
  readonly elements?: readonly Element[];
}

export const PENDING: Reading = { lesson: { name: '', label: '', tasks: [] }, badTasks: [] };

export function readValue(value: unknown): Reading {
  const read = readLesson(value);
  return read.ok ? read.value : { ...PENDING, problem: read.problem, detail: read.detail };
}

export function readElements(elements: readonly Element[]): Reading {
  if (elements.length > TASK_LIMIT) return { ...PENDING, problem: 'too-many-tasks' };
  const readings = elements.map((element) => readTask(fieldsOf(element)));
  return {
    lesson: { ...PENDING.lesson, tasks: readings.flatMap((task) => (task.ok ? task.value : [])) },
    badTasks: readings.flatMap((task, index) =>
      task.ok ? [] : { position: index + 1, field: attributeOf(task.field) },
    ),
    elements: elements.filter((_, index) => readings[index]!.ok),
  };
}

/** It never throws. */
export async function readUrl(url: string, download: AbortController): Promise<Reading> {
  const timer = setTimeout(() => download.abort(), DOWNLOAD_TIME_LIMIT);
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok)
      return { ...PENDING, problem: 'unreachable', detail: `The answer was ${response.status}.` };
    const json = await readJsonFile(await beginningOf(response), LESSON_FILE_LIMIT);
    return json.ok ? readValue(json.value) : { ...PENDING, problem: json.problem };
  } catch {
    return { ...PENDING, problem: 'unreachable' };
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

/** Stops once the limit is passed, since a compressed or streamed answer doesn't tell its size. */
async function beginningOf({ body }: Response): Promise<Blob> {
  const reader = body?.getReader();
  const chunks = [];
  let size = 0;
  while (size <= LESSON_FILE_LIMIT) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    size += chunk.length;
  }
  return new Blob(chunks);
}

function fieldsOf(element: Element): object {
  const attributes = ATTRIBUTE_FIELDS.map((field) => [field, element.getAttribute(attributeOf(field))]);
  // The markup itself is what shows, so its length is no fault.
  const text = element.textContent.replace(/\s+/g, ' ').slice(0, TEXT_LIMITS.text);
  return { ...Object.fromEntries(attributes), text };
}
