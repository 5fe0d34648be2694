// The versions of saves and replays. A new version gets a file of its own, and is added here.
import { revisionOf, type Setup } from '@tetris-elements/engine';
import { REPLAY_1, ROUND_1 } from './version-1.js';
import { REPLAY_2, ROUND_2 } from './version-2.js';

export const ROUND_SCHEMAS = [ROUND_1, ROUND_2] as const;
export const REPLAY_SCHEMAS = [REPLAY_1, REPLAY_2] as const;
export const NEWEST_VERSION = ROUND_SCHEMAS.length;

/** Copies a setup and names its revision, as the newest version requires. */
export function storedSetup(setup: Setup): Setup {
  return structuredClone({ ...setup, revision: revisionOf(setup) });
}
