import type { Action, OwnInput } from '@tetris-elements/engine';

/** A press and its release. */
export function tapOf(action: Action): OwnInput[] {
  return [
    { type: 'press', action },
    { type: 'release', action },
  ];
}
