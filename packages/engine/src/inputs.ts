import type { Repeat, SoftDrop } from './handling.js';

/** The actions that last while they are held. The others happen once a press. */
export const HELD_ACTIONS = ['left', 'right', 'soft-drop'] as const;
export const ACTIONS = [
  ...HELD_ACTIONS,
  'hard-drop',
  'rotate-left',
  'rotate-right',
  'hold',
  'rotate-180',
] as const;
export type Action = (typeof ACTIONS)[number];

/** What one side does. */
export type OwnInput =
  | { readonly type: 'press' | 'release'; readonly action: Action }
  /** The held direction was held before play began, so it need not wait for its first repeat. */
  | { readonly type: 'charge' }
  /** Changes how left and right repeat. It is an input because a replay must know of it. */
  | { readonly type: 'repeat'; readonly repeat: Repeat | null }
  /** Changes the speed of a held soft drop. Null is that of the rules. */
  | { readonly type: 'soft-drop-speed'; readonly softDrop: SoftDrop | null }
  /** Loses the round at once, as a bot does that has no move. */
  | { readonly type: 'resign' };

/** A rival's inputs are in the log too, so a replay needs no bot, and no later bot can change how it ends. */
export type Input = OwnInput | { readonly type: 'rival'; readonly input: OwnInput };
