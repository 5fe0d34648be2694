/** For each action, the keys or the gamepad buttons that do it. */
export type Bindings<Action extends string, Input> = Readonly<Record<Action, readonly Input[]>>;

/** An index in an action's list of inputs. The index after the last adds an input. */
export interface Slot<Action> {
  readonly action: Action;
  readonly index: number;
}

/** The actions besides this one that an input is bound to. */
export function conflictsOf<Action extends string, Input>(
  bindings: Bindings<Action, Input>,
  action: Action,
  input: Input,
): Action[] {
  const actions = Object.keys(bindings) as Action[];
  return actions.filter((other) => other !== action && bindings[other].includes(input));
}

/** An input has one action, so it is removed from any other. If it was that action's last, the two swap. */
export function bind<Action extends string, Input>(
  bindings: Bindings<Action, Input>,
  { action, index }: Slot<Action>,
  input: Input,
): Bindings<Action, Input> {
  const own = [...bindings[action]];
  const replaced = own[index];
  own[index] = input;
  const bound: Record<Action, readonly Input[]> = { ...bindings, [action]: [...new Set(own)] };
  for (const otherAction of conflictsOf(bindings, action, input)) {
    const rest = bindings[otherAction].filter((other) => other !== input);
    const isFree = replaced !== undefined && !Object.values(bound).flat().includes(replaced);
    bound[otherAction] = !rest.length && isFree ? [replaced] : rest;
  }
  return bound;
}

export function unbind<Action extends string, Input>(
  bindings: Bindings<Action, Input>,
  { action, index }: Slot<Action>,
): Bindings<Action, Input> {
  return { ...bindings, [action]: bindings[action].toSpliced(index, 1) };
}
