export const LIMITS = {
  /** The characters of the code. */
  code: 100_000,
  examples: 200,
  /** The characters of all examples, as JSON. */
  examplesText: 1_000_000,
  rounds: 20,
  /** The characters that are kept of what the loading, one example or one move prints. */
  output: 10_000,
  /** The lines that are kept of it. */
  outputLines: 1000,
  /** The milliseconds for the loading, for one example and, unless the options say otherwise, for one move. */
  time: 2000,
  /** The items, entries and characters that are kept of a returned value. */
  value: 10_000,
  /** The levels of arrays and objects that are kept of a returned value. */
  depth: 20,
} as const;
