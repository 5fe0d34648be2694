import { attributeOf } from '@tetris-elements/engine';
import { readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import {
  ANSWER_TASK_DEFAULTS,
  LESSON_FILE_LIMIT,
  readLesson,
  readTask,
  TASK_LIMIT,
  TEXT_LIMITS,
  type BadTask,
  type Lesson,
  type Problem,
  type TaskReadResult,
} from '@tetris-elements/formats';
import { readBody } from '@tetris-elements/i18n';
import { registry } from '../kinds/registry.js';
import { ATTRIBUTE_FIELDS } from './task.js';
import { ownText, withoutIndent } from './task-markup.js';

/** How long a download may take, in milliseconds. */
const DOWNLOAD_TIME_LIMIT = 30_000;

const CURLY_QUOTE = /[“”„‘’‚«»″′]/;

const GLOBAL_ATTRIBUTE = /^(id|class|style|lang|dir|title|slot|hidden|data-.*|aria-.*)$/;

export type LessonProblem = Problem | FileProblem | 'unreachable' | 'escaped-tags' | 'missing-course';

export interface BadElement extends BadTask {
  /** Whether an editor has changed the quotes around its attributes. */
  readonly hasCurlyQuotes?: boolean;
  /** What its kind's `read` has thrown. */
  readonly error?: string;
}

/** A lesson as far as it could be read. */
export interface ReadResult {
  readonly lesson: Lesson;
  readonly badTasks: readonly BadElement[];
  /** Why there are no tasks, and for the page's author what exactly is wrong. */
  readonly problem?: LessonProblem;
  readonly detail?: string;
  /** Whether the built-in course is played although the lesson holds text, which may be what is left of its tasks. */
  readonly hasTextWithoutTasks?: boolean;
  /** The element of each task, if they come from the page. */
  readonly elements?: readonly Element[];
}

/** The result while there is no lesson yet. */
export const LOADING: ReadResult = { lesson: { name: '', label: '', tasks: [] }, badTasks: [] };

export function readValue(value: unknown): ReadResult {
  const read = readLesson(value);
  return read.ok ? read.value : { ...LOADING, problem: read.problem, detail: read.detail };
}

export function readElements(elements: readonly Element[]): ReadResult {
  if (elements.length > TASK_LIMIT) return { ...LOADING, problem: 'too-many-tasks' };
  const results = elements.map(readElement);
  return {
    lesson: { ...LOADING.lesson, tasks: results.flatMap((task) => (task.ok ? task.value : [])) },
    badTasks: results.flatMap((task, index) =>
      task.ok
        ? []
        : {
            position: index + 1,
            field: attributeOf(task.field),
            hasCurlyQuotes: hasCurlyQuotes(elements[index]!, task.field),
          },
    ),
    elements: elements.filter((_, index) => results[index]!.ok),
  };
}

/** Downloads and reads a lesson file. It never throws. */
export async function readUrl(url: string, download: AbortController): Promise<ReadResult> {
  const timer = setTimeout(() => download.abort(), DOWNLOAD_TIME_LIMIT);
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok)
      return { ...LOADING, problem: 'unreachable', detail: `The answer was ${response.status}.` };
    const json = await readJsonFile(await readBody(response, LESSON_FILE_LIMIT), LESSON_FILE_LIMIT);
    return json.ok ? readValue(json.value) : { ...LOADING, problem: json.problem };
  } catch {
    return { ...LOADING, problem: 'unreachable' };
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

/** Curly quotes don't hold a value together, so its later words become attributes, of which the last has the quote. */
function readElement(element: Element): TaskReadResult {
  const field = element.getAttributeNames().find((name) => CURLY_QUOTE.test(name) || /\s/.test(name));
  return field ? { ok: false, field: field.trim() } : readTask(fieldsOf(element));
}

export function hasCurlyQuotes(element: Element, field: string): boolean {
  return CURLY_QUOTE.test(field + (element.getAttribute(attributeOf(field)) ?? ''));
}

function fieldsOf(element: Element): object {
  const attributes = fieldNamesOf(element).map((field) => {
    const text = element.getAttribute(attributeOf(field));
    return [field, text && (field === 'starter' || field === 'hint') ? withoutIndent(text) : text];
  });
  // The markup itself is what shows, so a long one is not refused.
  const text = ownText(element).replace(/\s+/g, ' ').slice(0, TEXT_LIMITS.text);
  return { ...Object.fromEntries(attributes), text };
}

/** Until a kind is defined, all that may be its fields are read. So the task usually has its final key at once. */
function fieldNamesOf(element: Element): readonly string[] {
  const kind = element.getAttribute('kind')?.trim().toLowerCase();
  if (!kind || kind === 'play') return ATTRIBUTE_FIELDS;
  const present = element
    .getAttributeNames()
    .filter((name) => !GLOBAL_ATTRIBUTE.test(name))
    .map((name) => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase()));
  return [...Object.keys(ANSWER_TASK_DEFAULTS), ...(registry.kinds.get(kind)?.fields ?? present)];
}
