// The versions of saves and replays. A new version gets a file of its own, and is added here.
import { hasVariantField, revisionOf, type Setup } from '@tetris-elements/engine';
import { REPLAY_1, ROUND_1 } from './version-1.js';
import { REPLAY_2, ROUND_2 } from './version-2.js';
import { REPLAY_3, ROUND_3 } from './version-3.js';

export const ROUND_SCHEMAS = [ROUND_1, ROUND_2, ROUND_3] as const;
export const REPLAY_SCHEMAS = [REPLAY_1, REPLAY_2, REPLAY_3] as const;

/** Only a round with a variant is written as version 3, so that every other one still opens in older releases. */
export function versionFor(setup: Setup): 2 | 3 {
  return hasVariantField(setup) ? 3 : 2;
}

/** Copies a setup and names its revision, as every version from 2 on requires. */
export function storedSetup(setup: Setup): Setup {
  return structuredClone({ ...setup, revision: revisionOf(setup) });
}
