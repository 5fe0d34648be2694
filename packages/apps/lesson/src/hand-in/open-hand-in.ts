// Takes a pupil's own hand-in back into the lesson. What the file claims counts only after it has been checked.
import { inSlices } from '@tetris-elements/engine/slices';
import {
  checkReplay,
  HAND_IN_FILE_LIMIT,
  hasSameName,
  isAnswerTask,
  lessonOfHandIn,
  mergeRecords,
  nameKey,
  readHandIn,
  setupOfTask,
  solvesTask,
  taskKeys,
  taskWordings,
  type AnswerTask,
  type HandIn,
  type PlayTask,
  type Problem,
  type TaskRecord,
} from '@tetris-elements/formats';
import { fitsPageSetup } from '@tetris-elements/protocol';
import { randomId } from '@tetris-elements/store';
import { readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import { judgeSafely } from '../answer/answer.js';
import { registry } from '../kinds/registry.js';
import type { JudgeOptions } from '../kinds/task-kind.js';
import { draftAfter } from '../progress/drafts.js';
import { recordsOfCorrected } from '../progress/match-records.js';
import type { Progress } from '../progress/progress.js';
import { textOf } from '../progress/stored-record.js';
import { readFields } from '../source/check-kinds.js';

export type Refusal =
  | { readonly problem: FileProblem | Problem }
  | { readonly problem: 'other-lesson' | 'other-pupil'; readonly name: string };

export interface CheckedHandIn {
  readonly handIn: HandIn<unknown>;
  /** One for each of the lesson's tasks. It is undefined where the file has nothing. */
  readonly records: readonly (TaskRecord | undefined)[];
  /** The indexes of the tasks that the file calls solved, and that are not. */
  readonly unconfirmed: readonly number[];
}

/** Which text a task keeps where the file has another one than this computer. */
export type Choice = 'newer' | 'here' | 'file';

/** It changes nothing. It rejects when the signal aborts. */
export async function checkHandIn(
  file: Blob,
  progress: Progress,
  options: JudgeOptions,
): Promise<CheckedHandIn | Refusal> {
  const json = await readJsonFile(file, HAND_IN_FILE_LIMIT);
  const read = json.ok ? readHandIn(json.value) : json;
  if (!read.ok) return read;
  const handIn = read.value;
  const { lesson, tasks } = progress;
  const keys = taskKeys(tasks, handIn.results);
  // A lesson that has been renamed still has all of the file's tasks.
  const isRenamed = handIn.results.every(({ task }) => keys.includes(task));
  if (!lessonOfHandIn(handIn, [lesson]) || !(isRenamed || hasSameName(lesson, handIn.lesson)))
    return { problem: 'other-lesson', name: handIn.lesson.label || handIn.lesson.name };
  if (!isOwn(handIn, progress)) return { problem: 'other-pupil', name: authorOf(handIn) };

  const claims = new Map<string, TaskRecord<unknown>>(
    handIn.results.map(({ task, ...claim }) => [task, claim]),
  );
  for (const [key, earlier] of recordsOfCorrected(tasks, keys, taskWordings(tasks), claims))
    if (!claims.has(key)) claims.set(key, claims.get(earlier.key)!);
  const records: (TaskRecord | undefined)[] = [];
  const unconfirmed = [];
  for (let index = 0; index < keys.length; index++) {
    options.signal.throwIfAborted();
    const [task, claim] = [tasks[index]!, claims.get(keys[index]!)];
    if (!claim || !(claim.solved || claim.attempts || claim.hints || claim.sawSolution || claim.draft))
      continue;
    const isSolvedHere = progress.recordAt(index).solved;
    if (isAnswerTask(task)) records[index] = await checkAnswer(task, claim, handIn, options);
    // Nothing shows who played a replay, so on a platform it only proves what the platform has counted already.
    else if (progress.canClear || isSolvedHere) records[index] = await checkRound(task, claim, options);
    if (claim.solved && !records[index]?.solved && !isSolvedHere) unconfirmed.push(index);
  }
  options.signal.throwIfAborted();
  return { handIn, records, unconfirmed };
}

/** The tasks in which the pupil has written one text here and another in the file. */
export function conflictsOf(
  { records }: CheckedHandIn,
  progress: Progress,
): { index: number; isNewerHere: boolean }[] {
  return records.flatMap((record, index) => {
    const own = progress.recordAt(index);
    const text = textOf(own);
    const isOwnWork = text?.trim() && text !== (progress.tasks[index] as AnswerTask).starter;
    if (!record?.draft || !isOwnWork || text === record.draft.text) return [];
    const isNewerHere = (own.draft?.changedAt ?? 0) > record.draft.changedAt;
    // The pupil has gone on from the solution, which is kept in any case.
    return !isNewerHere && record.solved && text === record.answer ? [] : { index, isNewerHere };
  });
}

/** Adds the file's records to the progress. A solved task stays solved. */
export function mergeHandIn(checked: CheckedHandIn, progress: Progress, choice: Choice): void {
  const { handIn, records } = checked;
  const { pupils, work } = progress;
  const kept = conflictsOf(checked, progress)
    .filter(({ isNewerHere }) => (choice === 'newer' ? isNewerHere : choice === 'here'))
    .map(({ index }) => index);
  const id = (handIn.work ?? work)?.id ?? randomId();
  progress.recordOpened({ id, pupil: authorOf(handIn) }, (own, index) => {
    const [task, record] = [progress.tasks[index]!, records[index]];
    if (!record) return undefined;
    if (kept.includes(index)) return { ...mergeRecords(task, record, own), draft: own.draft };
    const { draft } = record;
    // The chosen text must also be the newer one in a later merge, as with a platform's copy.
    const isOlder =
      draft && own.draft && own.draft.text !== draft.text && own.draft.changedAt >= draft.changedAt;
    const chosen = isOlder
      ? draftAfter(own, draft.text)
      : draft && { ...draft, replaced: own.draft?.replaced };
    return mergeRecords(task, own, { ...record, draft: chosen });
  });
  if (pupils && !pupils.name && handIn.pupil.trim()) pupils.setName(handIn.pupil);
}

/** Whose work is open, as far as that is known. */
export function pupilOf({ work, pupils }: Progress): string | null {
  return pupils?.name ?? work?.pupil ?? null;
}

/** Whether work was begun here of which nothing shows that it belongs to the file's pupil. */
export function mayBeOthers({ handIn }: CheckedHandIn, progress: Progress): boolean {
  return (
    progress.canClear && progress.isStarted && !pupilOf(progress) && handIn.work?.id !== progress.work?.id
  );
}

export function authorOf({ work, pupil }: HandIn<unknown>): string {
  return work?.pupil ?? pupil;
}

/**
 * Work with a name takes only that pupil's file. Any other work then carries the file's id and name into each hand-in.
 * One name may have more words than the other.
 */
function isOwn(handIn: HandIn<unknown>, progress: Progress): boolean {
  const name = pupilOf(progress);
  if (!name || handIn.work?.id === progress.work?.id) return true;
  const [shorter, longer] = [name, authorOf(handIn)]
    .map((text) => nameKey(text).split(/[ ,]+/))
    .sort((a, b) => a.length - b.length);
  return shorter!.every((word) => longer!.includes(word));
}

async function checkAnswer(
  task: AnswerTask,
  claim: TaskRecord<unknown>,
  { handedInAt }: HandIn<unknown>,
  options: JudgeOptions,
): Promise<TaskRecord> {
  const text = textOf(claim);
  const changedAt = Math.min(claim.draft?.changedAt ?? Math.max(0, Date.parse(handedInAt)), Date.now());
  const solved = claim.solved && claim.answer !== undefined && (await solves(task, claim.answer, options));
  return { ...claim, solved, replay: null, draft: text === null ? undefined : { text, changedAt } };
}

async function solves(task: AnswerTask, answer: string, options: JudgeOptions): Promise<boolean> {
  const kind = registry.kinds.get(task.kind);
  const fields = kind && readFields(kind, task.fields);
  if (!fields?.ok) return false;
  const judgement = await judgeSafely(kind!, fields.value, answer, options);
  return typeof judgement !== 'string' && judgement.solved && !judgement.isUndecided;
}

async function checkRound(
  task: PlayTask,
  claim: TaskRecord<unknown>,
  { signal }: JudgeOptions,
): Promise<TaskRecord> {
  const checked = await inSlices(checkReplay(claim.replay), signal);
  const replay =
    checked.ok && fitsPageSetup(checked.value.replay.setup, setupOfTask(task)) ? checked.value.replay : null;
  return {
    ...claim,
    solved: !!replay && solvesTask(task, replay.result),
    helped: claim.helped || replay?.setup.assisted === true,
    replay,
    answer: undefined,
    draft: undefined,
  };
}
