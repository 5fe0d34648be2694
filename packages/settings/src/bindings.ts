import type { KeyAction, KeyBindings } from '@tetris-elements/protocol';

/** One place in an action's list of keys. The place after the last key takes a new one. */
export interface Slot {
  readonly action: KeyAction;
  readonly index: number;
}

/** The actions besides this one that a key is bound to. */
export function rivalsOf(keys: KeyBindings, action: KeyAction, code: string): KeyAction[] {
  return (Object.keys(keys) as KeyAction[]).filter((other) => other !== action && keys[other].includes(code));
}

/** A key does one thing, so it leaves any other action. If it was that action's last, the two swap keys. */
export function bind(keys: KeyBindings, { action, index }: Slot, code: string): KeyBindings {
  const own = [...keys[action]];
  const replaced = own[index];
  own[index] = code;
  const bound = { ...keys, [action]: [...new Set(own)] };
  for (const rival of rivalsOf(keys, action, code)) {
    const rest = keys[rival].filter((other) => other !== code);
    const isFree = replaced && !Object.values(bound).flat().includes(replaced);
    bound[rival] = !rest.length && isFree ? [replaced] : rest;
  }
  return bound;
}

export function unbind(keys: KeyBindings, { action, index }: Slot): KeyBindings {
  return { ...keys, [action]: keys[action].toSpliced(index, 1) };
}
