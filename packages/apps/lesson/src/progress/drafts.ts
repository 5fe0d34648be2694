import type { Draft, TaskRecord } from '@tetris-elements/formats';
import { textOf } from './stored-record.js';

/** How many replaced drafts a task keeps. */
const REPLACED_LIMIT = 5;

/** How a text arrives: by typing, as the starter or the solution, or as a replaced draft that is brought back. */
export type Change = 'edit' | 'preset' | 'back';

/** A draft that is newer than the record's, also where the computer's clock is behind. */
export function draftAfter(record: TaskRecord, text: string, change: Change = 'edit'): Draft {
  const { draft, solved, answer } = record;
  const before = textOf(record) ?? '';
  const isKept = change !== 'edit' && before.trim() && !draft?.isPreset && !(solved && before === answer);
  const [last, earlier] = [isKept ? [before] : [], draft?.replaced ?? []];
  // Going back again and again leads through all of them.
  const texts = change === 'back' ? [...earlier, ...last] : [...last, ...earlier];
  const replaced = [...new Set(texts)].filter((each) => each !== text).slice(0, REPLACED_LIMIT);
  return {
    text,
    changedAt: Math.max(Date.now(), (draft?.changedAt ?? 0) + 1),
    ...(replaced.length > 0 && { replaced }),
    ...(change === 'preset' && { isPreset: true }),
  };
}
