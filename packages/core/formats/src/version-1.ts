// Version 1 of saves and replays, as it was released. It imports nothing of ours, so that it stays the same
// when the engine gains a mode, an action or a wider limit.
import * as v from 'valibot';

const PIECES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Not `v.array`, which would walk a list that only claims to be endless. */
export const list = <Item>(item: v.GenericSchema<Item>, limit: number) =>
  v.custom<Item[]>(
    (items) => Array.isArray(items) && items.length <= limit && [...items].every((each) => v.is(item, each)),
  );

export const count = whole(0);
const randomState = whole(0, 2 ** 32 - 1);
const timer = v.nullable(v.pipe(v.number(), v.finite()));
const repeat = v.nullable(v.object({ delay: whole(50, 1000), interval: whole(10, 500) }));

/** Ten cells, at least one of them empty. */
const row = v.pipe(v.string(), v.regex(/^[.IOTSZJLX]{10}$/), v.includes('.'));
/** The 20 rows of the field, and more above it than a stack or a piece can ever reach. */
const rowNumber = whole(-12, 19);

const LOG_ENTRY = /[0-9a-z]{0,9}(?:[LRDXABHMSE]|T\((?:(\d{1,4}),(\d{1,4}))?\))/gy;

function isLog(text: string): boolean {
  const keepIfInvalid = (entry: string, delay?: string, interval?: string): string =>
    !delay || v.is(repeat, { delay: Number(delay), interval: Number(interval) }) ? '' : entry;
  return text.length <= 950_000 && text.replace(LOG_ENTRY, keepIfInvalid) === '';
}

const log = v.pipe(v.string(), v.check(isLog));

const setup = v.object({
  rules: v.picklist(['bib', 'modern']),
  mode: v.picklist(['marathon', 'sprint', 'ultra', 'relaxed']),
  startLevel: whole(1, 20),
  seed: randomState,
  queue: v.pipe(v.string(), v.regex(/^[IOTSZJL]{0,1000}$/)),
  startBoard: list(row, 20),
  goalLines: v.nullable(whole(1)),
  pieceLimit: v.nullable(whole(1)),
  repeat,
  ranked: v.boolean(),
});

export const ROUND_1 = v.object({
  format: v.literal('tetris-elements/round'),
  version: v.literal(1),
  setup,
  elapsed: count,
  score: count,
  lines: count,
  stack: list(row, 32),
  piece: v.nullable(
    v.object({
      type: v.picklist(PIECES),
      orientation: v.picklist([0, 1, 2, 3]),
      x: whole(-2, 10),
      y: rowNumber,
    }),
  ),
  hold: v.nullable(v.picklist(PIECES)),
  holdUsed: v.boolean(),
  upcoming: v.string(),
  random: randomState,
  lockedPieces: count,
  streak: count,
  lastClearWasDifficult: v.boolean(),
  spin: v.nullable(v.picklist(['mini', 'full'])),
  fallAt: timer,
  lockAt: timer,
  lockRestarts: count,
  lowestRow: rowNumber,
  directions: list(v.picklist(['left', 'right']), 2),
  repeat,
  repeatAt: v.nullable(count),
  softDropping: v.boolean(),
  log: v.nullable(log),
});

export const REPLAY_1 = v.object({
  format: v.literal('tetris-elements/replay'),
  version: v.literal(1),
  setup,
  log,
  result: v.object({
    score: count,
    lines: count,
    elapsed: whole(0, 86_400_000),
    won: v.boolean(),
    reason: v.picklist(['top-out', 'goal', 'time', 'piece-limit']),
  }),
});
