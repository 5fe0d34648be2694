import type { Repeat } from './rules.js';

/** The actions that last while they are held. The others happen once a press. */
export const HELD_ACTIONS = ['left', 'right', 'soft-drop'] as const;
export const ACTIONS = [...HELD_ACTIONS, 'hard-drop', 'rotate-left', 'rotate-right', 'hold'] as const;
export type Action = (typeof ACTIONS)[number];

export type Input =
  | { readonly type: 'press' | 'release'; readonly action: Action }
  /** Changes how left and right repeat. It is an input because a replay must know of it. */
  | { readonly type: 'repeat'; readonly repeat: Repeat | null };
