// The values that a platform holds for each single task.
//
// Two computers that have one attempt open overwrite each other's `cmi.suspend_data`. But a commit sends only the values
// that have changed, and an objective's score is set only once its task is solved. So the scores of both computers
// stay, and the next session reads from them which tasks are solved.
import { seedOf } from '@tetris-elements/engine';
import { NO_RECORD, type LessonTask, type TaskRecord } from '@tetris-elements/formats';
import type { Records } from '../progress/progress-store.js';
import { numberIn } from './attempt-info.js';
import type { ScormSession, Values } from './session.js';

/** It holds a hash of the tasks that the objectives stand for, since the teacher may change or reorder those. */
const TASK_LIST = 'cmi.core.lesson_location';
const SCORES = { withoutHelp: 100, withHelp: 50 };

const STATES = {
  solved: { status: 'passed', result: 'correct', sign: '✓' },
  tried: { status: 'incomplete', result: 'wrong', sign: '✗' },
  untried: { status: 'not attempted', result: 'neutral', sign: '–' },
};
const LONGEST_TITLE = 200;
const SPELLINGS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss' };

/** Reports each task as an objective and as an interaction, since a platform may show only one of the two. */
export function taskValues(
  session: ScormSession,
  tasks: readonly LessonTask[],
  keys: readonly string[],
  records: Records,
): Values {
  const entries = tasks.flatMap(({ label: title }, index) => {
    const { solved, helped, attempts } = records.get(keys[index]!) ?? NO_RECORD;
    const { status, result, sign } = STATES[solved ? 'solved' : attempts ? 'tried' : 'untried'];
    const score = solved ? SCORES[helped ? 'withHelp' : 'withoutHelp'] : 0;
    const id = identifier(`${index + 1} ${title}`);
    // Half of a surrogate pair would make the platform's `encodeURIComponent` throw.
    const text = title.slice(0, LONGEST_TITLE).replace(/\p{Surrogate}/gu, '');
    return Object.entries({
      [`cmi.objectives.${index}.id`]: id,
      [`cmi.objectives.${index}.status`]: status,
      // A 0 is sent only to replace the score of another task that stood at this index.
      ...((solved || scoreAt(session, index) > 0) && {
        [`cmi.objectives.${index}.score.raw`]: String(score),
      }),
      [`cmi.interactions.${index}.id`]: id,
      [`cmi.interactions.${index}.type`]: 'fill-in',
      [`cmi.interactions.${index}.student_response`]: `${sign} ${text || index + 1}`,
      [`cmi.interactions.${index}.result`]: result,
    });
  });
  return { ...Object.fromEntries(entries), [TASK_LIST]: taskListHash(keys) };
}

/** Returns a record for each task that is solved by its objective's score, but not in `records`. */
export function readLostSolutions(session: ScormSession, keys: readonly string[], records: Records): Records {
  const lost = new Map<string, TaskRecord>();
  if (session.get(TASK_LIST)?.trim() !== taskListHash(keys)) return lost;
  keys.forEach((key, index) => {
    const record = records.get(key) ?? { ...NO_RECORD, attempts: 1 };
    const score = scoreAt(session, index);
    if (score && !record.solved)
      lost.set(key, { ...record, answer: undefined, solved: true, helped: score !== SCORES.withoutHelp });
  });
  return lost;
}

/** It is rounded because a failed commit may have left a value that differs slightly. */
function scoreAt(session: ScormSession, index: number): number {
  return Math.round(numberIn(session.get(`cmi.objectives.${index}.score.raw`)) ?? 0);
}

function taskListHash(keys: readonly string[]): string {
  return `tasks1:${seedOf(keys.join()).toString(36)}`;
}

/** An identifier may have only ASCII, and no spaces. */
function identifier(text: string): string {
  const spelled = text.normalize().replace(/[äöüÄÖÜß]/g, (letter) => SPELLINGS[letter]!);
  const unaccented = spelled.normalize('NFD').replace(/\p{Mark}/gu, '');
  return unaccented
    .match(/[a-z\d]+/gi)!
    .join('_')
    .slice(0, LONGEST_TITLE);
}
