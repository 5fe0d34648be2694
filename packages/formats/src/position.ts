import {
  bottomOf,
  EMPTY_ROW,
  fallInterval,
  fits,
  goalOf,
  HEIGHT,
  isClosed,
  isResting,
  LOCK_DELAY,
  modeOf,
  rulesOf,
  spinOf,
  TIME_LIMIT,
  WIDTH,
  type Round,
  type Stack,
} from '@tetris-elements/engine';

/** The first field that contradicts the rules or the rest of a running round, if there is one. */
export function impossibleField(round: Round): string | undefined {
  const possible = { ...judgePieces(round), ...judgeProgress(round), ...judgeTimers(round) };
  return Object.keys(possible).find((field) => !possible[field]);
}

type Verdicts = Record<string, boolean>;

function judgePieces(round: Round): Verdicts {
  const { setup, stack, hold, spin } = round;
  const piece = round.piece!;
  const rules = rulesOf(round);
  const dealable = new Set(setup.queue + rules.bag);
  return {
    stack:
      stack[0] !== EMPTY_ROW &&
      // The highest blocks come from an upright I with its foot in the top row.
      stack.length <= HEIGHT + 3 &&
      blocksIn(stack) === blocksIn(setup.startBoard) + 4 * round.lockedPieces - WIDTH * round.lines,
    piece: dealable.has(piece.type) && fits(stack, piece),
    hold: hold === null || (rules.hold && dealable.has(hold)),
    holdUsed: !round.holdUsed || hold !== null,
    upcoming: isClosed(setup) ? isRestOfQueue(round) : isRestOfBag(round, dealable),
    spin: [null, spinOf(stack, piece, 1), spinOf(stack, piece, 5)].includes(spin),
    lowestRow: round.lowestRow >= bottomOf(piece),
  };
}

function isRestOfQueue({ setup, upcoming, lockedPieces, hold }: Round): boolean {
  const dealt = lockedPieces + (hold ? 2 : 1);
  return dealt <= setup.queue.length && upcoming === setup.queue.slice(dealt);
}

function isRestOfBag(round: Round, dealable: ReadonlySet<string>): boolean {
  const { setup, upcoming } = round;
  const { previews, bag } = rulesOf(round);
  return (
    upcoming.length >= previews &&
    upcoming.length < Math.max(setup.queue.length, previews + bag.length) &&
    [...upcoming].every((letter) => dealable.has(letter))
  );
}

function judgeProgress(round: Round): Verdicts {
  const { setup, lines, lockedPieces, elapsed } = round;
  return {
    elapsed: elapsed < (modeOf(round).duration ?? TIME_LIMIT),
    lines: lines < (goalOf(setup) ?? Infinity),
    lockedPieces: lockedPieces < (setup.pieceLimit ?? Infinity),
    streak: round.streak <= Math.min(lines, lockedPieces),
    lastClearWasDifficult: !round.lastClearWasDifficult || lines > 0,
    log: round.loggedAt <= elapsed,
  };
}

function judgeTimers(round: Round): Verdicts {
  const { elapsed, lockAt, directions, repeat } = round;
  const resting = isResting(round.stack, round.piece!);
  const lockDelay = modeOf(round).gravity ? LOCK_DELAY : null;
  const repeatWait = repeat && directions.length ? Math.max(repeat.delay, repeat.interval) : null;
  // A timer runs exactly when there is something to wait for, and is no further off than that wait.
  const runs = (at: number | null, wait: number | null) =>
    at === null || wait === null ? at === wait : at > elapsed && at <= elapsed + wait;
  return {
    fallAt: runs(round.fallAt, resting ? null : fallInterval(round)),
    // A piece that has stepped off a ledge keeps its deadline, which may have passed.
    lockAt: resting
      ? runs(lockAt, lockDelay)
      : lockAt === null || (lockDelay !== null && lockAt > 0 && lockAt <= elapsed + lockDelay),
    lockRestarts: round.lockRestarts <= (lockDelay ? rulesOf(round).lockRestarts : 0),
    directions: new Set(directions).size === directions.length,
    repeatAt: runs(round.repeatAt, repeatWait),
  };
}

function blocksIn(stack: Stack): number {
  return stack.join('').replaceAll('.', '').length;
}
