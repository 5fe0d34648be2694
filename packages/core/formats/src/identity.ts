// Which lesson a hand-in belongs to, and which hand-ins are of one pupil.
import { groupBy } from './group-by.js';
import type { HandIn } from './hand-in.js';
import type { Lesson } from './lesson.js';
import { hashInKey, isKnownByWording, taskHash, taskWordings, type RecordedTask } from './task-keys.js';

type Names = Pick<Lesson, 'name' | 'label'>;
type Author = Pick<HandIn, 'pupil' | 'work'>;

export function hasSameName(lesson: Names, other: Names): boolean {
  return (lesson.name || lesson.label) === (other.name || other.label);
}

/**
 * Only a lesson that shares a task with the hand-in can be its own. The name decides, then the most shared tasks.
 * Under the same name, an answered task that has been corrected since is known by its wording.
 */
export function lessonOfHandIn<Candidate extends Lesson>(
  handIn: { readonly lesson: Names; readonly results: readonly RecordedTask[] },
  lessons: readonly Candidate[],
): Candidate | undefined {
  const hashes = new Set(handIn.results.map(({ task }) => hashInKey(task)));
  const wordings = new Set(handIn.results.map(({ wording }) => wording));
  const sharesWording = ({ tasks }: Lesson): boolean =>
    taskWordings(tasks.filter(isKnownByWording)).some((wording) => wording && wordings.has(wording));
  const candidates = lessons.map((lesson) => {
    const own = new Set(lesson.tasks.map(taskHash));
    const shared = [...own].filter((hash) => hashes.has(hash)).length;
    return { lesson, shared, others: own.size - shared, named: Number(hasSameName(lesson, handIn.lesson)) };
  });
  return candidates
    .filter(({ lesson, shared, named }) => shared || (named && sharesWording(lesson)))
    .sort((a, b) => b.named - a.named || b.shared - a.shared || a.others - b.others)[0]?.lesson;
}

/** Gives the same key for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}

/** One name with one work id is one pupil. A hand-in without an id is a pupil of its own. The order is kept. */
export function groupByPupil<Item extends Author>(handIns: readonly Item[]): Item[][] {
  const groups = groupBy(handIns, ({ pupil, work }) => (work ? `${work.id} ${nameKey(pupil)}` : Symbol()));
  return [...groups.values()];
}

/** The other names under which this hand-in's work was handed in, each once. */
export function otherNamesOfWork({ pupil, work }: Author, handIns: readonly Author[]): string[] {
  if (!work) return [];
  const names = [{ pupil, work }, ...handIns]
    .filter((other) => other.work?.id === work.id)
    .flatMap((other) => [other.work!.pupil ?? other.pupil, other.pupil]);
  const byKey = new Map(names.map((name) => [nameKey(name), name]));
  byKey.delete(nameKey(pupil));
  return [...byKey.values()];
}
