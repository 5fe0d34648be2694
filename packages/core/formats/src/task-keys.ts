// What makes a task the same in stored progress, on a learning platform and in a hand-in.
import { seedOf, variantFieldsOf } from '@tetris-elements/engine';
import { fieldValues, type AnswerTask } from './answer-task.js';
import { groupBy } from './group-by.js';
import { TASK_ROUND_FIELDS, type TaskRound } from './play-task.js';
import type { CommonFields } from './task-fields.js';
import { isAnswerTask, type LessonTask } from './task.js';

type WordedTask = (TaskRound & Partial<CommonFields>) | AnswerTask;

/** A stored result, as far as it says which task it is of. */
export interface RecordedTask {
  /** The key that it is stored under. */
  readonly task: string;
  /** From `taskWordings`, at the time when it was stored. */
  readonly wording?: string | null;
}

/**
 * Gives the key of each task's result among `recorded`, or a free key if it has none. A key is a hash of the round
 * fields, and from the second task with that hash on also a number. Tasks with equal round fields are told apart by
 * their `copy` numbers if they have any, else by their wording, and only then by their order.
 */
export function taskKeys(tasks: readonly WordedTask[], recorded: Iterable<RecordedTask> = []): string[] {
  const results = groupBy([...recorded], ({ task }) => hashInKey(task));
  const keys: string[] = [];
  for (const [hash, indexes] of indexesByHash(tasks)) {
    const equalTasks = indexes.map((index) => tasks[index]!);
    keysOfEqualTasks(hash, equalTasks, results.get(hash) ?? []).forEach(
      (key, at) => (keys[indexes[at]!] = key),
    );
  }
  return keys;
}

function keysOfEqualTasks(
  hash: string,
  tasks: readonly WordedTask[],
  results: readonly RecordedTask[],
): string[] {
  // Most tasks have no equal, and hashing their texts would take most of the time.
  const hasChoice = tasks.length > 1 || results.some(({ task }) => task !== hash);
  const wanted =
    hasChoice && !tasks.some(({ copy }) => copy)
      ? taskWordings(tasks).map((own) => {
          const worded = results.filter(({ wording }) => own && wording === own);
          return worded.length === 1 ? worded[0]!.task : null;
        })
      : tasks.map(({ copy }) => (copy ? keyOf(hash, copy) : null));
  let number = 0;
  const freeKey = (): string => (wanted.includes(keyOf(hash, ++number)) ? freeKey() : keyOf(hash, number));
  return wanted.map((key, index) => (key && wanted.indexOf(key) === index ? key : freeKey()));
}

/**
 * Gives a hash of each task's label and text, in up to four digits and letters. It is null where two tasks have
 * equal round fields and an equal wording, as it would not tell them apart.
 */
export function taskWordings(tasks: readonly WordedTask[]): (string | null)[] {
  const wordings = tasks.map(({ label = '', text = '' }) =>
    digest(`${label} ${text}`.trim().split(/\s+/), 4),
  );
  const names = tasks.map((task, index) => `${taskHash(task)} ${wordings[index]}`);
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? wordings[index]! : null,
  );
}

/** Whether a corrected task may be known by its wording. An empty one says nothing about which task it is. */
export function isKnownByWording(task: LessonTask): boolean {
  return isAnswerTask(task) && Boolean(`${task.label}${task.text}`.trim());
}

/**
 * Gives each task that shares its round fields with another the `copy` number of its present key. From then on
 * neither moving nor rewording changes which results are its own. Every other task stays the same object.
 */
export function withCopyNumbers<Task extends LessonTask>(tasks: readonly Task[]): Task[] {
  const keys = taskKeys(tasks);
  const groups = indexesByHash(tasks);
  return tasks.map((task, index) => {
    const [hash, number = 1] = keys[index]!.split('-');
    const isNumberNeeded = groups.get(hash!)!.length > 1 && task.copy !== Number(number);
    return isNumberNeeded ? { ...task, copy: Number(number) } : task;
  });
}

/** Stored keys depend on this list and its order, so it never changes. */
const ALWAYS_HASHED: readonly (keyof TaskRound)[] = [
  'rules',
  'mode',
  'startLevel',
  'seed',
  'queue',
  'startBoard',
  'goalLines',
  'goalFeat',
  'pieceLimit',
];

/** Any other field enters the hash only where it is set, so a new field changes no stored key. */
const HASHED_IF_SET = TASK_ROUND_FIELDS.filter((name) => !ALWAYS_HASHED.includes(name));

/** Keys are asked for with each change of a draft, and a task's examples may be long. */
const answerHashes = new WeakMap<AnswerTask, string>();

export function taskHash(task: TaskRound | AnswerTask): string {
  if (isAnswerTask(task)) {
    if (!answerHashes.has(task)) answerHashes.set(task, digest([task.kind, fieldValues(task.fields)], 6));
    return answerHashes.get(task)!;
  }
  // Two ways to write one variant are the same task.
  const fields = { ...task, ...variantFieldsOf(task) };
  const others = HASHED_IF_SET.filter((name) => fields[name])
    .sort()
    .map((name) => ({ [name]: fields[name] }));
  return digest([...ALWAYS_HASHED.map((name) => task[name]), ...others], 6);
}

export function hashInKey(key: string): string {
  return key.split('-')[0]!;
}

function keyOf(hash: string, number: number): string {
  return number === 1 ? hash : `${hash}-${number}`;
}

function indexesByHash(tasks: readonly WordedTask[]): Map<string, number[]> {
  return groupBy(
    tasks.map((_, index) => index),
    (index) => taskHash(tasks[index]!),
  );
}

function digest(value: unknown, length: number): string {
  return (seedOf(JSON.stringify(value)) % 36 ** length).toString(36);
}
