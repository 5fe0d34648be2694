export interface Mode {
  /** Whether pieces fall and lock by themselves. */
  readonly gravity: boolean;
  /** Clearing this many lines wins. */
  readonly goalLines: number | null;
  /** Lasting this many milliseconds wins. */
  readonly duration: number | null;
  /** Clearing this many rows of garbage wins. */
  readonly garbage: number;
  /** Whether an opponent plays the same pieces on a second field. The one who tops out loses. */
  readonly match: boolean;
}

export const MODES = {
  marathon: { gravity: true, goalLines: null, duration: null, garbage: 0, match: false },
  sprint: { gravity: true, goalLines: 40, duration: null, garbage: 0, match: false },
  ultra: { gravity: true, goalLines: null, duration: 120_000, garbage: 0, match: false },
  relaxed: { gravity: false, goalLines: null, duration: null, garbage: 0, match: false },
  dig: { gravity: true, goalLines: null, duration: null, garbage: 18, match: false },
  versus: { gravity: true, goalLines: null, duration: null, garbage: 0, match: true },
} as const satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** Whether the mode has a goal to reach, so that the shortest time is the best. */
export function isRace(mode: ModeName): boolean {
  return MODES[mode].goalLines !== null || MODES[mode].garbage > 0;
}

/** Whether the clock matters from the first moment. */
export function isTimed(mode: ModeName): boolean {
  return isRace(mode) || MODES[mode].duration !== null || MODES[mode].match;
}
