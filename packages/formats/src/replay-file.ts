import type { Outcome, Recording, Round } from '@tetris-elements/engine';
import { REPLAY_TIME_LIMIT } from './limits.js';

export { FILE_LIMIT, REPLAY_TIME_LIMIT } from './limits.js';

/** A finished round as plain JSON: its start, its timed inputs and how it ended. */
export interface Replay extends Recording {
  readonly format: 'tetris-elements/replay';
  readonly version: 1;
  readonly result: Outcome & { readonly score: number; readonly lines: number; readonly elapsed: number };
}

/** Null if the round isn't over, has outgrown its log or has lasted longer than a replay may. */
export function writeReplay({ setup, log, outcome, score, lines, elapsed }: Round): Replay | null {
  if (!outcome || log === null || elapsed > REPLAY_TIME_LIMIT) return null;
  return {
    format: 'tetris-elements/replay',
    version: 1,
    setup: structuredClone(setup),
    log,
    result: { score, lines, elapsed, ...outcome },
  };
}
