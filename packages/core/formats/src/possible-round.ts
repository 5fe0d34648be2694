import {
  bagOf,
  bottomOf,
  EMPTY_ROW,
  fallInterval,
  fits,
  garbageOnField,
  hasOwnGoal,
  hasReachedGoal,
  HEIGHT,
  isClosed,
  isResting,
  LOCK_DELAY,
  modeOf,
  rulesOf,
  spinOf,
  TIME_LIMIT,
  UPWARD_KICK_LIMIT,
  WIDTH,
  type Round,
  type Stack,
} from '@tetris-elements/engine';

/** The first field that contradicts the rules or the rest of a running round, if there is one. */
export function impossibleField(round: Round): string | undefined {
  const { rival } = round;
  const hasValidOpponent = modeOf(round).match ? Boolean(rival?.piece) : !rival;
  if (!hasValidOpponent) return 'rival';
  const ofOpponent = rival && impossibleOnSide(rival);
  return impossibleOnSide(round) ?? (ofOpponent ? `rival.${ofOpponent}` : undefined);
}

function impossibleOnSide(round: Round): string | undefined {
  const possible = { ...checkPieces(round), ...checkProgress(round), ...checkTimers(round) };
  return Object.keys(possible).find((field) => !possible[field]);
}

/** For each field, whether its value is possible. */
type Checks = Record<string, boolean>;

function checkPieces(round: Round): Checks {
  const { setup, stack, hold, spin } = round;
  const piece = round.piece!;
  const rules = rulesOf(round);
  const dealable = new Set(setup.queue + bagOf(setup));
  const { garbage } = modeOf(round);
  const risen = garbage - round.garbageLeft + garbageOnField(round.garbageLeft) + round.risen;
  const startBlocks = blocksIn(setup.startBoard) + (WIDTH - 1) * risen;
  return {
    garbageLeft: round.garbageLeft <= garbage && (round.garbageLeft > 0 || !garbage || hasOwnGoal(setup)),
    stack:
      stack[0] !== EMPTY_ROW &&
      // The highest blocks come from an upright I with its foot in the top row, or from a start on top of garbage.
      stack.length <= Math.max(HEIGHT + 3, setup.startBoard.length + garbageOnField(garbage)) &&
      blocksIn(stack) === startBlocks + 4 * round.lockedPieces - WIDTH * round.lines,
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
  const { previews } = rulesOf(round);
  return (
    upcoming.length >= previews &&
    upcoming.length < Math.max(setup.queue.length, previews + bagOf(setup).length) &&
    [...upcoming].every((letter) => dealable.has(letter))
  );
}

function checkProgress(round: Round): Checks {
  const { setup, lines, lockedPieces, elapsed } = round;
  return {
    elapsed: elapsed < (modeOf(round).duration ?? TIME_LIMIT),
    featDone: !round.featDone || (Boolean(setup.goalFeat) && lines > 0),
    lines: !hasReachedGoal(round),
    lockedPieces: lockedPieces < (setup.pieceLimit ?? Infinity),
    streak: round.streak <= Math.min(lines, lockedPieces),
    lastClearWasDifficult: !round.lastClearWasDifficult || lines > 0,
    received: modeOf(round).match
      ? round.received >= round.risen + round.waiting.length
      : !(round.received || round.risen || round.waiting),
    log: round.loggedAt <= elapsed,
  };
}

function checkTimers(round: Round): Checks {
  const { elapsed, lockAt, directions, repeat, leaning } = round;
  const resting = isResting(round.stack, round.piece!);
  const lockDelay = modeOf(round).gravity ? LOCK_DELAY : null;
  const repeatWait = repeat && directions.length ? Math.max(repeat.delay, repeat.interval) : null;
  // A timer runs exactly when there is something to wait for, and is no further off than that wait.
  const isTimerValid = (at: number | null, wait: number | null) =>
    at === null || wait === null ? at === wait : at > elapsed && at <= elapsed + wait;
  return {
    fallAt: isTimerValid(round.fallAt, resting ? null : fallInterval(round)),
    // A piece that has stepped off a ledge keeps its deadline, which may have passed.
    lockAt: resting
      ? isTimerValid(lockAt, lockDelay)
      : lockAt === null || (lockDelay !== null && lockAt > 0 && lockAt <= elapsed + lockDelay),
    lockRestarts: round.lockRestarts <= (lockDelay ? rulesOf(round).lockRestarts : 0),
    directions: new Set(directions).size === directions.length,
    upwardKicks: round.upwardKicks <= UPWARD_KICK_LIMIT,
    // While `leaning` is set, the piece is blocked in the held direction.
    leaning:
      !leaning ||
      (repeatWait !== null && !fits(round.stack, round.piece!, directions.at(-1) === 'left' ? -1 : 1)),
    repeatAt:
      isTimerValid(round.repeatAt, repeatWait) ||
      (round.repeatAt === null && leaning && repeat?.interval === 0),
  };
}

function blocksIn(stack: Stack): number {
  return stack.join('').replaceAll('.', '').length;
}
