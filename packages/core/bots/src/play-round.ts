import {
  advanceTo,
  applyInput,
  LOCK_DELAY,
  MODES,
  nextDue,
  placements,
  ROUND_DEFAULTS,
  startRound,
  type OwnInput,
  type Round,
  type RoundOptions,
} from '@tetris-elements/engine';
import { nextTask } from '@tetris-elements/engine/slices';
import { writeReplay, type Replay } from '@tetris-elements/formats';
import { askBot, TIME_LIMIT_PER_MOVE } from './ask-bot.js';
import { tapInputs, WAIT_ON_GROUND } from './bot-driver.js';
import { builtInBot, paceOf } from './built-in/levels.js';
import { failureOf, type Fault } from './fault.js';
import { opponentSide, viewOf, type Bot } from './view.js';

/** A good bot never loses, so a round without a goal or a duration gets this limit. */
const PIECE_LIMIT = 1000;
const DEFAULT_PACE = 300;
/** After so many milliseconds the loop lets other tasks run. */
const SLICE = 8;

export interface PlayOptions extends Omit<RoundOptions, 'opponent'> {
  /** In `versus`: a level of the built-in bot, which plays at its own pace, or another bot. */
  readonly opponent?: number | Bot;
  /** The milliseconds of round time for each piece. */
  readonly pace?: number;
  readonly previews?: number;
  /** The milliseconds of real time that a bot has for a move. */
  readonly timeLimit?: number;
  /** Ends the round, and rejects its promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface PlayedRound {
  readonly round: Round;
  /** It is null if the round was too long to record. */
  readonly replay: Replay | null;
  /** It is set if a bot has lost because it threw, took too long or returned no placement. */
  readonly fault: Fault | null;
  /** That fault, and the opponent's if both bots of a match have failed at the same moment. */
  readonly faults: readonly Fault[];
}

/** One side of the round, and the bot that plays it. */
interface Side {
  readonly name: Fault['side'];
  readonly bot: Bot;
  readonly pace: number;
  /** How many pieces had locked when the bot last moved one. */
  movedAfter?: number;
}

/**
 * Lets a bot play a round to its end. Each piece is moved as soon as it spawns, so neither gravity nor a slow bot
 * makes a placement unreachable. The piece is dropped later, at the bot's pace.
 *
 * @param beforeMove Gets the round each time before the bot is asked.
 */
export async function playRound(
  bot: Bot,
  options: PlayOptions = {},
  beforeMove?: (round: Round) => void,
): Promise<PlayedRound> {
  const {
    opponent = 1,
    pace = DEFAULT_PACE,
    previews,
    timeLimit = TIME_LIMIT_PER_MOVE,
    signal,
    ...setup
  } = options;
  if (typeof bot !== 'function')
    throw new TypeError('A bot is a function that returns one of its placements.');
  assertAtLeast(0, 'pace', pace);
  assertAtLeast(1, 'previews', previews ?? 1);
  assertAtLeast(1, 'timeLimit', timeLimit);
  const isBuiltIn = typeof opponent !== 'function';
  // A bot only taps. With key repeat, its taps towards a wall would count as finesse faults.
  let round = startRound({
    repeat: null,
    ...defaultLimitOf(setup),
    ...setup,
    opponent: isBuiltIn ? opponent : null,
  });
  const sides: Side[] = [{ name: 'player', bot, pace }];
  if (round.rival) {
    const other = isBuiltIn ? { bot: builtInBot(opponent), pace: paceOf(opponent) } : { bot: opponent, pace };
    sides.push({ name: 'opponent', ...other });
  }

  const faults: Fault[] = [];
  /** The inputs that move the side's piece, or that resign. */
  const inputsOf = async (side: Side): Promise<OwnInput[]> => {
    const own = side.name === 'player' ? round : opponentSide(round);
    const choices = placements(own);
    side.movedAfter = own.lockedPieces;
    if (side.name === 'player') beforeMove?.(round);
    try {
      const view = viewOf(own, previews, choices);
      const { actions } = await askBot(side.bot, view, choices, timeLimit, signal);
      return actions.filter((action) => action !== 'hard-drop').flatMap(tapInputs);
    } catch (thrown) {
      signal?.throwIfAborted();
      faults.push({ ...failureOf(thrown), side: side.name, piece: own.lockedPieces + 1 });
      return [{ type: 'resign' }];
    }
  };

  let sliceStart = performance.now();
  while (!round.outcome) {
    // Where both bots have a new piece, both are asked before either moves.
    const answers = new Map<Side, OwnInput[]>();
    for (const side of sides) if (!hasMoved(round, side)) answers.set(side, await inputsOf(side));
    for (const [side, inputs] of answers) round = withInputs(round, side, inputs);
    if (!answers.size) round = nextStep(round, sides);
    if (performance.now() - sliceStart < SLICE) continue;
    await nextTask();
    sliceStart = performance.now();
  }
  return { round, replay: writeReplay(round), fault: faults[0] ?? null, faults };
}

function assertAtLeast(least: number, name: string, value: number): void {
  // `value < least` would let NaN pass.
  if (!(value >= least)) throw new RangeError(`${value} is not a valid ${name}.`);
}

function defaultLimitOf({ mode = ROUND_DEFAULTS.mode }: RoundOptions): RoundOptions {
  const endsByItself = MODES[mode]?.goalLines ?? MODES[mode]?.duration;
  return endsByItself ? {} : { pieceLimit: PIECE_LIMIT };
}

function roundOf(round: Round, { name }: Side): Round {
  return name === 'player' ? round : round.rival!;
}

function hasMoved(round: Round, side: Side): boolean {
  return roundOf(round, side).lockedPieces === side.movedAfter;
}

/** Drops the pieces that are due, the player's first. If none is, time passes up to the round's next change. */
function nextStep(round: Round, sides: readonly Side[]): Round {
  const due = sides.filter((side) => dropTime(round, side) <= round.elapsed);
  if (due.length)
    return due.reduce((before, side) => withInputs(before, side, tapInputs('hard-drop')), round);
  const times = sides.map((side) => dropTime(round, side));
  return advanceTo(round, Math.min(...times, nextDue(round) ?? Infinity)).round;
}

/** A piece is dropped at the bot's pace, but before the lock delay ends. If it is early, the next piece gets the time. */
function dropTime(round: Round, side: Side): number {
  const { lockAt, lockedPieces } = roundOf(round, side);
  const lastMoment = lockAt === null ? Infinity : lockAt - LOCK_DELAY + WAIT_ON_GROUND;
  return Math.floor(Math.min((lockedPieces + 1) * side.pace, lastMoment));
}

function withInputs(before: Round, { name }: Side, inputs: readonly OwnInput[]): Round {
  return inputs.reduce(
    (round, input) => applyInput(round, name === 'player' ? input : { type: 'rival', input }).round,
    before,
  );
}
