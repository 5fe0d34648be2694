import type { Action } from '@tetris-elements/protocol';

type Direction = 'left' | 'right';

interface HeldInput {
  readonly action: Action;
  readonly source: unknown;
  /** A person always releases the input at some time. A script may rely on a pause to release it. */
  readonly byPerson: boolean;
  readonly since: number;
}

export function isDirection(action: string | undefined): action is Direction {
  return action === 'left' || action === 'right';
}

/** Which source holds which action, in the order of their presses. */
export class HeldInputs {
  private all: HeldInput[] = [];

  /** Each held direction, and for how many milliseconds. The one pressed last comes last. */
  get directions(): [Direction, number][] {
    const first = this.all.filter(
      (input) => input === this.all.find(({ action }) => action === input.action),
    );
    return first.flatMap(({ action, since }) =>
      isDirection(action) ? [[action, performance.now() - since]] : [],
    );
  }

  has(action: Action): boolean {
    return this.all.some((input) => input.action === action);
  }

  /** Returns false if that source held the action already. */
  add(action: Action, source: unknown, byPerson: boolean): boolean {
    if (this.indexOf(action, source) >= 0) return false;
    this.all.push({ action, source, byPerson, since: performance.now() });
    return true;
  }

  /** Returns false if that source did not hold the action. */
  remove(action: Action, source: unknown): boolean {
    const index = this.indexOf(action, source);
    if (index >= 0) this.all.splice(index, 1);
    return index >= 0;
  }

  /** Call it when play stops. Only the directions that a person holds remain. */
  interrupt(): void {
    this.all = this.all.filter(({ action, byPerson }) => byPerson && isDirection(action));
  }

  private indexOf(action: Action, source: unknown): number {
    return this.all.findIndex((input) => input.action === action && Object.is(input.source, source));
  }
}
