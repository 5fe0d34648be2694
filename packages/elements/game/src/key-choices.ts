import { DEFAULT_KEYS, KEYS_PER_ACTION, type KeyAction, type KeyBindings } from '@tetris-elements/protocol';

/** Stored as `moreKeys`, because the first release drops all of `keys` when it meets an action that it doesn't know. */
const LATER_ACTIONS: readonly KeyAction[] = ['rotate-180', 'undo', 'restart', 'hint'];

type KeyChoices = Partial<KeyBindings>;

export interface StoredKeys {
  readonly keys: KeyChoices | null;
  readonly moreKeys: KeyChoices | null;
}

export function areKeys(keys: unknown): keys is KeyChoices {
  return areKeyLists(keys) && Object.keys(keys).every((action) => Object.hasOwn(DEFAULT_KEYS, action));
}

/** The actions may be any, such as those of a later release. */
export function areKeyLists(keys: unknown): keys is object {
  // Tab stays the way out of the game.
  const isCode = (code: unknown): boolean => typeof code === 'string' && /^(?!Tab$)\w{1,30}$/.test(code);
  const areCodes = (codes: unknown): boolean =>
    Array.isArray(codes) && codes.length <= KEYS_PER_ACTION && codes.every(isCode);
  return typeof keys === 'object' && keys !== null && Object.values(keys).every(areCodes);
}

/** The same changes of settings, with sound `keys` split as they are stored. */
export function withKeysApart(changes: { readonly keys?: unknown }): object {
  const { keys } = changes;
  if (keys !== null && !areKeys(keys)) return changes;
  const part = (later: boolean): KeyChoices | null => {
    const entries = Object.entries(keys ?? {}).filter(([action]) => isLater(action) === later);
    return entries.length ? Object.fromEntries(entries) : null;
  };
  return { ...changes, keys: part(false), moreKeys: part(true) };
}

/** A key that the player has given to an older action stays with that. */
export function keysInForce({ keys, moreKeys }: Partial<StoredKeys>): KeyBindings {
  const inForce = { ...DEFAULT_KEYS, ...keys };
  const taken = Object.entries(inForce).flatMap(([action, codes]) => (isLater(action) ? [] : codes));
  for (const action of LATER_ACTIONS) {
    inForce[action] = (moreKeys?.[action] ?? DEFAULT_KEYS[action]).filter((code) => !taken.includes(code));
  }
  return inForce;
}

function isLater(action: string): boolean {
  return LATER_ACTIONS.includes(action as KeyAction);
}
