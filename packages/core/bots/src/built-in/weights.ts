/** With these weights the bot keeps its stack flat and clears rows as soon as it can, as a beginner should. */
export const FLAT_STACK = {
  // These rate the stack. Each counts once for every row, cell or step of its kind.
  height: -1,
  aboveHalf: -2, // squared
  nearSpawn: -30, // squared
  hole: -30,
  overhang: -30, // a covered cell that a piece can still slide into
  rowWithHoles: -20,
  cover: -2, // a block on top of a column's highest hole
  edge: -3, // a block beside an empty cell
  step: -2, // from a column to the next
  steepness: -1, // that step, squared
  wellDepth: 0, // squared
  wellRow: 0, // a row that lacks only the well's cell
  wellAtWall: 3,
  wellBesideWall: -3,
  // These rate a slot for a T-spin, by how many of its two rows are full.
  bareSlot: -60,
  halfSlot: -60,
  readySlot: -60,
  slotWithoutT: 0,
  // These rate what is saved for later.
  backToBack: 0,
  heldT: 0,
  heldI: 0,
  // These rate the moves that lead to a position.
  attack: 4,
  single: 6,
  double: 12,
  triple: 18,
  four: 24,
  spinRow: 0,
  brokenChain: 0, // a plain clear that ends back-to-back
  wastedT: 0, // a T that makes no T-spin of two rows or more
};

/** How many points each feature adds to the value of a position. */
export type Weights = Readonly<typeof FLAT_STACK>;

/** Only an I fills a deep well, so with a bag that has few of them or none the bot must not leave one. */
export const WITHOUT_WELL: Weights = {
  ...FLAT_STACK,
  height: -10,
  edge: -10,
  steepness: -3,
  wellDepth: -6,
  wellAtWall: 0,
  wellBesideWall: 0,
};

/** With these it builds T-spins and fours, and keeps back-to-back. `npm run bench -- bot ladder` measures the effect of a change. */
export const ATTACK: Weights = {
  height: -3,
  aboveHalf: -3,
  nearSpawn: -30,
  hole: -25,
  overhang: -15,
  rowWithHoles: -25,
  cover: -3,
  edge: -2,
  step: -2,
  steepness: -0.8,
  wellDepth: 0,
  wellRow: 5,
  wellAtWall: -3,
  wellBesideWall: -8,
  bareSlot: 10,
  halfSlot: 22,
  readySlot: 45,
  slotWithoutT: -8,
  backToBack: 8,
  heldT: 8,
  heldI: 3,
  attack: 10,
  single: -20,
  double: -25,
  triple: -30,
  four: 0,
  spinRow: 10,
  brokenChain: -8,
  wastedT: -18,
};
