export interface Mode {
  /** Whether pieces fall and lock by themselves. */
  readonly gravity: boolean;
  /** Clearing this many lines wins. */
  readonly goalLines: number | null;
  /** Lasting this many milliseconds wins. */
  readonly duration: number | null;
}

export const MODES = {
  marathon: { gravity: true, goalLines: null, duration: null },
  sprint: { gravity: true, goalLines: 40, duration: null },
  ultra: { gravity: true, goalLines: null, duration: 120_000 },
  relaxed: { gravity: false, goalLines: null, duration: null },
} as const satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];
