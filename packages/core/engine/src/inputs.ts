import { isRepeat, isSoftDrop, type Repeat, type SoftDrop } from './handling.js';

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

/** By how many columns each sideways action moves a piece. */
export const SIDEWAYS = { left: -1, right: 1 } as const;
export type Direction = keyof typeof SIDEWAYS;

/** An input of one side. */
export type OwnInput =
  | { readonly type: 'press' | 'release'; readonly action: Action }
  /** The held direction was held before play began, so it need not wait for its first repeat. */
  | { readonly type: 'charge' }
  /** Changes how left and right repeat. It is an input because a replay must know of it. */
  | { readonly type: 'repeat'; readonly repeat: Repeat | null }
  /** Changes the speed of a held soft drop. Null means the default of the rules. */
  | { readonly type: 'soft-drop-speed'; readonly softDrop: SoftDrop | null }
  /** Loses the round at once, as a bot does that has no move. */
  | { readonly type: 'resign' };

/** The opponent's inputs are in the log too, so a replay needs no bot, and a change to the bot cannot change a replay. */
export type Input = OwnInput | { readonly type: 'rival'; readonly input: OwnInput };

/** Checks an input at run time, since a page's script may pass any value. */
export function isInput(input: Input): boolean {
  return isOwnInput(input?.type === 'rival' ? input.input : input);
}

function isOwnInput(input: OwnInput): boolean {
  if (input?.type === 'charge' || input?.type === 'resign') return true;
  if (input?.type === 'soft-drop-speed') return input.softDrop === null || isSoftDrop(input.softDrop);
  if (input?.type === 'repeat') return isRepeat(input.repeat);
  return (input?.type === 'press' || input?.type === 'release') && ACTIONS.includes(input.action);
}
