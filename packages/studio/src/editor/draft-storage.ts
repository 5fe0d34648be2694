import * as v from 'valibot';
import { GOAL_FEATS, HEIGHT, RULES_NAMES } from '@tetris-elements/engine';
import { TASK_MODES } from '@tetris-elements/formats';
import type { Draft } from './draft.js';

/** The teacher's lesson, and the index of the task at hand. */
export interface Work {
  readonly draft: Draft;
  readonly selected: number;
}

/** With the version, so that an old copy of the studio never writes over the work of a newer one. */
const KEY = 'tetris-elements/studio/draft-1';

const text = v.fallback(v.string(), '');

/** A damaged value gets its default, and the others still count. */
const TASK = v.object({
  kind: v.fallback(v.picklist(['puzzle', 'tournament']), 'puzzle'),
  label: text,
  text,
  rules: v.fallback(v.picklist(RULES_NAMES), 'bib'),
  mode: v.fallback(v.picklist(TASK_MODES), 'relaxed'),
  startLevel: text,
  seed: text,
  queue: text,
  startBoard: v.fallback(
    v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.XIOTSZJL]{10}$/))), v.maxLength(HEIGHT)),
    [],
  ),
  goalLines: text,
  goalFeat: v.fallback(v.picklist([...GOAL_FEATS, '']), ''),
  pieceLimit: text,
});

const WORK = v.object({
  draft: v.object({ name: text, label: text, tasks: v.array(TASK) }),
  selected: v.fallback(v.pipe(v.number(), v.integer()), 0),
});

export function keptWork(): Work | null {
  try {
    return v.parse(WORK, JSON.parse(localStorage.getItem(KEY)!));
  } catch {
    return null;
  }
}

/** False if storage is denied or full. */
export function keepWork(work: Work): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab may have changed the work. A page that Back brings back has heard of nothing. */
export function watchKeptWork(changed: () => void, signal: AbortSignal): void {
  window.addEventListener('storage', ({ key }) => key === KEY && changed(), { signal });
  window.addEventListener('pageshow', changed, { signal });
}
