import type { Action } from '@tetris-elements/protocol';

type Direction = 'left' | 'right';

interface Hold {
  readonly action: Action;
  readonly source: unknown;
  /** A person's hand will let go some time. A script may count on a pause to do that. */
  readonly byPerson: boolean;
  readonly since: number;
}

export function isDirection(action: string | undefined): action is Direction {
  return action === 'left' || action === 'right';
}

/** Who holds which input, in the order of their presses. */
export class Holds {
  private all: Hold[] = [];

  /** Each held direction, and for how many milliseconds. The one pressed last comes last. */
  get directions(): [Direction, number][] {
    const first = this.all.filter((hold) => hold === this.all.find(({ action }) => action === hold.action));
    return first.flatMap(({ action, since }) =>
      isDirection(action) ? [[action, performance.now() - since]] : [],
    );
  }

  has(action: Action): boolean {
    return this.all.some((hold) => hold.action === action);
  }

  /** Answers whether that is news. */
  add(action: Action, source: unknown, byPerson: boolean): boolean {
    if (this.indexOf(action, source) >= 0) return false;
    this.all.push({ action, source, byPerson, since: performance.now() });
    return true;
  }

  /** Answers whether that source held it. */
  remove(action: Action, source: unknown): boolean {
    const index = this.indexOf(action, source);
    if (index >= 0) this.all.splice(index, 1);
    return index >= 0;
  }

  /** When play stops, all that lasts is a direction in a person's hand. */
  interrupt(): void {
    this.all = this.all.filter(({ action, byPerson }) => byPerson && isDirection(action));
  }

  private indexOf(action: Action, source: unknown): number {
    return this.all.findIndex((hold) => hold.action === action && Object.is(hold.source, source));
  }
}
