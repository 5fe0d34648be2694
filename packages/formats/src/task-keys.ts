// What makes a task the same in stored progress, on a learning platform and in a hand-in.
import { seedOf } from '@tetris-elements/engine';
import type { LessonTask, TaskRound } from './task.js';

/** A stored result, as far as it says which task it is of. */
export interface RecordedTask {
  /** The key that it is stored under. */
  readonly task: string;
  /** From `taskWordings`, at the time when it was stored. */
  readonly wording: string | null;
}

/**
 * Gives the key of each task's result among `recorded`, or a free key if it has none. A key is a hash of the round
 * attributes, and from the second task with that hash on also a number. Tasks with equal attributes are told apart by
 * their `copy` numbers if they have any, else by their wording, and only then by their order.
 */
export function taskKeys(tasks: readonly LessonTask[], recorded: Iterable<RecordedTask> = []): string[] {
  const results = [...recorded];
  const wordings = taskWordings(tasks);
  const keys: string[] = [];
  for (const [hash, indexes] of indexesByHash(tasks)) {
    const isNumbered = indexes.some((index) => tasks[index]!.copy);
    const ownResults = results.filter(({ task }) => hashInKey(task) === hash);
    const taken = new Set<string>();
    const take = (index: number, key: string): void => {
      if (taken.has(key)) return;
      taken.add(key);
      keys[index] = key;
    };
    for (const index of indexes) {
      const { copy } = tasks[index]!;
      const worded = ownResults.filter(({ wording }) => wording && wording === wordings[index]);
      if (copy) take(index, keyOf(hash, copy));
      else if (!isNumbered && worded.length === 1) take(index, worded[0]!.task);
    }
    let number = 1;
    for (const index of indexes) while (!keys[index]) take(index, keyOf(hash, number++));
  }
  return keys;
}

/**
 * Gives a hash of each task's label and text, in up to four digits and letters. It is null where two tasks have
 * equal attributes and equal words, as it would not tell them apart.
 */
export function taskWordings(tasks: readonly LessonTask[]): (string | null)[] {
  const words = tasks.map(({ label, text }) => digest(`${label} ${text}`.trim().split(/\s+/), 4));
  const wordings: (string | null)[] = [...words];
  for (const indexes of indexesByHash(tasks).values())
    for (const index of indexes)
      if (indexes.some((other) => other !== index && words[other] === words[index])) wordings[index] = null;
  return wordings;
}

/**
 * Gives each task that shares its round attributes with another the `copy` number of its present key. From then on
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

/** Stored data depends on it, so a new attribute may enter the hash only where it is set. */
export function taskHash(task: TaskRound): string {
  const { rules, mode, startLevel, seed, queue, startBoard, goalLines, goalFeat, pieceLimit, minScore } =
    task;
  const attributes = [rules, mode, startLevel, seed, queue, startBoard, goalLines, goalFeat, pieceLimit];
  return digest(minScore ? [...attributes, { minScore }] : attributes, 6);
}

export function hashInKey(key: string): string {
  return key.split('-')[0]!;
}

function keyOf(hash: string, number: number): string {
  return number === 1 ? hash : `${hash}-${number}`;
}

function indexesByHash(tasks: readonly TaskRound[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  tasks.map(taskHash).forEach((hash, index) => groups.set(hash, [...(groups.get(hash) ?? []), index]));
  return groups;
}

function digest(value: unknown, length: number): string {
  return (seedOf(JSON.stringify(value)) % 36 ** length).toString(36);
}
