import {
  advanceTo,
  applyInput,
  LOCK_DELAY,
  MODES,
  nextDue,
  placements,
  startRound,
  type OwnInput,
  type Round,
  type RoundOptions,
} from '@tetris-elements/engine';
import { writeReplay, type Replay } from '@tetris-elements/formats';
import { Translator } from '@tetris-elements/i18n';
import { nextTask } from '@tetris-elements/engine/slices';
import { ask, THINKING_LIMIT } from './asking.js';
import { builtInBot, paceOf } from './built-in/levels.js';
import { failureWords } from './failure-words.js';
import { failureOf, type Fault } from './fault.js';
import { WAIT_ON_GROUND } from './pilot.js';
import { tapOf } from './taps.js';
import { rivalSide, viewOf, type Bot } from './view.js';

/** A good bot never loses, so a round that need not end by itself gets this limit. */
const PIECE_LIMIT = 1000;
const PACE = 300;
/** After so many milliseconds the page or the program gets a turn. */
const SLICE = 8;

export interface PlayOptions extends Omit<RoundOptions, 'opponent'> {
  /** In `versus`: a level of the built-in bot, which plays at its own pace, or another bot. */
  readonly opponent?: number | Bot;
  /** The milliseconds of round time for each piece. */
  readonly pace?: number;
  readonly previews?: number;
  /** The milliseconds of real time that a bot has for a move. */
  readonly timeLimit?: number;
  /** The language of a fault's message. */
  readonly lang?: string;
  /** Ends the round, and rejects its promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface PlayedRound {
  readonly round: Round;
  /** Null if the round was too long to record. */
  readonly replay: Replay | null;
  /** Set if a bot has lost by throwing, stalling or returning nonsense. */
  readonly fault: Fault | null;
  /** That fault, and the opponent's if both bots of a match have failed at the same moment. */
  readonly faults: readonly Fault[];
}

/** One side of the round, and the bot that plays it. */
interface Seat {
  readonly side: Fault['side'];
  readonly bot: Bot;
  readonly pace: number;
  /** How many pieces had locked when the bot last steered one. */
  steeredAfter?: number;
}

/**
 * Lets a bot play a round to its end. Each piece is steered the moment it enters, so neither gravity nor the bot's
 * thinking time takes a placement away. It is dropped when its time is up.
 */
export async function playRound(bot: Bot, options: PlayOptions = {}): Promise<PlayedRound> {
  const { opponent = 1, pace = PACE, previews, timeLimit = THINKING_LIMIT, lang, signal, ...setup } = options;
  if (typeof bot !== 'function')
    throw new TypeError('A bot is a function that returns one of its placements.');
  demandAtLeast(0, 'pace', pace);
  demandAtLeast(1, 'previews', previews ?? 1);
  demandAtLeast(1, 'timeLimit', timeLimit);
  const isBuiltIn = typeof opponent !== 'function';
  // A bot only taps. With key repeat, its taps towards a wall would count as finesse faults.
  let round = startRound({
    repeat: null,
    ...limitOf(setup),
    ...setup,
    opponent: isBuiltIn ? opponent : null,
  });
  const seats: Seat[] = [{ side: 'player', bot, pace }];
  if (round.rival) {
    const rival = isBuiltIn ? { bot: builtInBot(opponent), pace: paceOf(opponent) } : { bot: opponent, pace };
    seats.push({ side: 'opponent', ...rival });
  }

  const faults: Fault[] = [];
  /** The inputs that steer the seat's piece, or that resign. */
  const inputsOf = async (seat: Seat): Promise<OwnInput[]> => {
    const own = seat.side === 'player' ? round : rivalSide(round);
    const choices = placements(own);
    seat.steeredAfter = own.lockedPieces;
    try {
      const view = viewOf(own, previews, choices);
      const { actions } = await ask(seat.bot, { view, choices, timeLimit, signal });
      return actions.filter((action) => action !== 'hard-drop').flatMap(tapOf);
    } catch (thrown) {
      signal?.throwIfAborted();
      const failure = failureOf(thrown);
      const message = failureWords(failure, new Translator(lang));
      faults.push({ ...failure, side: seat.side, piece: own.lockedPieces + 1, message });
      return [{ type: 'resign' }];
    }
  };

  let restedAt = performance.now();
  while (!round.outcome) {
    // Where both bots have a new piece, both are asked before either moves.
    const answers = new Map<Seat, OwnInput[]>();
    for (const seat of seats) if (!hasSteered(round, seat)) answers.set(seat, await inputsOf(seat));
    for (const [seat, inputs] of answers) round = withInputs(round, seat, inputs);
    if (!answers.size) round = nextStep(round, seats);
    if (performance.now() - restedAt < SLICE) continue;
    await nextTask();
    restedAt = performance.now();
  }
  return { round, replay: writeReplay(round), fault: faults[0] ?? null, faults };
}

function demandAtLeast(least: number, name: string, value: number): void {
  // Not `value < least`, which would let NaN pass.
  if (!(value >= least)) throw new RangeError(`${value} is not a valid ${name}.`);
}

function limitOf({ mode = 'marathon' }: RoundOptions): RoundOptions {
  const endsByItself = MODES[mode]?.goalLines ?? MODES[mode]?.duration;
  return endsByItself ? {} : { pieceLimit: PIECE_LIMIT };
}

function sideOf(round: Round, { side }: Seat): Round {
  return side === 'player' ? round : round.rival!;
}

function hasSteered(round: Round, seat: Seat): boolean {
  return sideOf(round, seat).lockedPieces === seat.steeredAfter;
}

/** Drops the pieces that are due, the player's first. If none is, time passes up to the round's next change. */
function nextStep(round: Round, seats: readonly Seat[]): Round {
  const due = seats.filter((seat) => dropTime(round, seat) <= round.elapsed);
  if (due.length) return due.reduce((before, seat) => withInputs(before, seat, tapOf('hard-drop')), round);
  const times = seats.map((seat) => dropTime(round, seat));
  return advanceTo(round, Math.min(...times, nextDue(round) ?? Infinity)).round;
}

/** At the seat's pace, but before gravity would lock the piece. A piece that is early leaves its time to the next. */
function dropTime(round: Round, seat: Seat): number {
  const { lockAt, lockedPieces } = sideOf(round, seat);
  const lastMoment = lockAt === null ? Infinity : lockAt - LOCK_DELAY + WAIT_ON_GROUND;
  return Math.floor(Math.min((lockedPieces + 1) * seat.pace, lastMoment));
}

function withInputs(before: Round, { side }: Seat, inputs: readonly OwnInput[]): Round {
  return inputs.reduce(
    (round, input) => applyInput(round, side === 'player' ? input : { type: 'rival', input }).round,
    before,
  );
}
