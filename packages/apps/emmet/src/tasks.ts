import { expand, MAX_ELEMENTS, MAX_LENGTH, type Expansion, type Problem } from './expand.js';

const MAX_TASKS = 200;

export interface Task {
  /** One right answer. An answer that is no longer earns the bonus. */
  readonly abbreviation: string;
  readonly sample: Expansion;
}

const REASONS: Record<Problem['problem'], string> = {
  empty: 'it is empty',
  'too-long': `it has more than ${MAX_LENGTH} characters`,
  'too-large': `it gives more than ${MAX_ELEMENTS} elements`,
  random: 'lorem gives random text, which no answer can match',
  syntax: 'Emmet cannot read it',
};

/** The usable tasks of a list, and for each of the others a sentence for the teacher. */
export function readTasks(list: readonly unknown[]): { tasks: Task[]; problems: string[] } {
  const tasks: Task[] = [];
  const problems: string[] = [];
  // Spreading fills the holes of a sparse array, which `forEach` would pass over.
  [...list.slice(0, MAX_TASKS)].forEach((entry, index) => {
    const task = readTask(entry);
    if (typeof task === 'string') problems.push(`Task ${index + 1} is skipped: ${task}.`);
    else tasks.push(task);
  });
  if (list.length > MAX_TASKS) {
    problems.push(`Task ${MAX_TASKS + 1} and all after it are skipped: a course has at most ${MAX_TASKS}.`);
  }
  return { tasks, problems };
}

/** The task, or what is wrong with it. */
export function readTask(entry: unknown): Task | string {
  if (typeof entry !== 'string') return 'it is not text';
  const abbreviation = entry.trim();
  const sample = expand(abbreviation);
  if ('problem' in sample) {
    const at = sample.problem === 'syntax' ? sample.at : undefined;
    return REASONS[sample.problem] + (at === undefined ? '' : ` at character ${at + 1} of "${abbreviation}"`);
  }
  return sample.fragments.some(({ kind }) => kind === 'start')
    ? { abbreviation, sample }
    : 'it gives no element';
}
