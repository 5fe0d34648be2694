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
import { nextTask } from '@tetris-elements/page/next-task';
import { ask, THINKING_LIMIT } from './asking.js';
import { builtInBot, paceOf } from './built-in/levels.js';
import { failureOf, failureWords, type Fault } from './fault.js';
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
  /** The milliseconds of round time that pass before each piece is moved. */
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
}

/** One side of the round, and the bot that plays it. */
interface Seat {
  readonly side: Fault['side'];
  readonly bot: Bot;
  readonly pace: number;
  /** When its present piece entered, in round time. */
  enteredAt: number;
}

/** Lets a bot play a round to its end. How long it thinks has no bearing on the round. */
export async function playRound(bot: Bot, options: PlayOptions = {}): Promise<PlayedRound> {
  const { opponent = 1, pace = PACE, previews, timeLimit = THINKING_LIMIT, lang, signal, ...setup } = options;
  if (typeof bot !== 'function')
    throw new TypeError('A bot is a function that returns one of its placements.');
  demandAtLeast(0, 'pace', pace);
  demandAtLeast(1, 'previews', previews ?? 1);
  demandAtLeast(1, 'timeLimit', timeLimit);
  const isBuiltIn = typeof opponent !== 'function';
  let round = startRound({ ...limitOf(setup), ...setup, opponent: isBuiltIn ? opponent : null });
  const seats: Seat[] = [{ side: 'player', bot, pace, enteredAt: 0 }];
  if (round.rival) {
    const rival = isBuiltIn ? { bot: builtInBot(opponent), pace: paceOf(opponent) } : { bot: opponent, pace };
    seats.push({ side: 'opponent', ...rival, enteredAt: 0 });
  }

  let fault: Fault | null = null;
  let restedAt = performance.now();
  while (!round.outcome) {
    const seat = nextToMove(round, seats);
    const due = moveTime(round, seat);
    if (round.elapsed < due) {
      // A piece that lands on the way moves sooner.
      round = advanceTo(round, Math.min(due, nextDue(round) ?? Infinity)).round;
      continue;
    }
    const own = seat.side === 'player' ? round : rivalSide(round);
    const choices = placements(own);
    try {
      const view = viewOf(own, previews, choices);
      const { actions } = await ask(seat.bot, { view, choices, timeLimit, signal });
      round = withInputs(round, seat, actions.flatMap(tapOf));
    } catch (thrown) {
      signal?.throwIfAborted();
      const failure = failureOf(thrown);
      const message = failureWords(failure, new Translator(lang));
      fault = { ...failure, side: seat.side, piece: own.lockedPieces + 1, message };
      round = withInputs(round, seat, [{ type: 'resign' }]);
    }
    seat.enteredAt = round.elapsed;
    if (performance.now() - restedAt < SLICE) continue;
    await nextTask();
    restedAt = performance.now();
  }
  return { round, replay: writeReplay(round), fault };
}

function demandAtLeast(least: number, name: string, value: number): void {
  // Not `value < least`, which would let NaN pass.
  if (!(value >= least)) throw new RangeError(`${value} is not a valid ${name}.`);
}

function limitOf({ mode = 'marathon' }: RoundOptions): RoundOptions {
  const endsByItself = MODES[mode]?.goalLines ?? MODES[mode]?.duration;
  return endsByItself ? {} : { pieceLimit: PIECE_LIMIT };
}

/** The player goes first where both are due at once. */
function nextToMove(round: Round, [player, opponent]: readonly Seat[]): Seat {
  return opponent && moveTime(round, opponent) < moveTime(round, player!) ? opponent : player!;
}

/** After the seat's pace, but before gravity would lock the piece. */
function moveTime(round: Round, { side, pace, enteredAt }: Seat): number {
  const { lockAt } = side === 'player' ? round : round.rival!;
  const lastMoment = lockAt === null ? Infinity : lockAt - LOCK_DELAY + WAIT_ON_GROUND;
  return Math.floor(Math.min(enteredAt + pace, lastMoment));
}

function withInputs(before: Round, { side }: Seat, inputs: readonly OwnInput[]): Round {
  return inputs.reduce(
    (round, input) => applyInput(round, side === 'player' ? input : { type: 'rival', input }).round,
    before,
  );
}
