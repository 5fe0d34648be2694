import type { Lock, LockScene, Step } from './happenings.js';
import type { Action, Input } from './inputs.js';
import { Playback } from './playback.js';
import { modeOf, type Round } from './round.js';
import { shortestInputs, type FinesseInput } from './search/finesse.js';
import { holesIn } from './stack.js';
import { clearsAfter, NO_STATS, withRates, type Stats } from './stats.js';

/** One piece that has locked. `score`, `lines` and `height` are those of the round after the lock. */
export interface Move {
  readonly at: number;
  readonly lock: Lock;
  readonly score: number;
  readonly lines: number;
  readonly height: number;
  readonly newHoles: number;
  /** It is set if the player made more presses than the piece's place needs. */
  readonly fault: { readonly presses: number; readonly shortest: readonly FinesseInput[] } | null;
  readonly stats: Stats;
}

const MOVE_ACTIONS: readonly Action[] = ['left', 'right', 'rotate-left', 'rotate-right', 'rotate-180'];

/** The history of a round's moves, for its stats, its charts and undo. It must be given every step. */
export class Chronicle {
  readonly moves: Move[] = [];

  /** In a mode without gravity, this holds the round after each move, for undo. */
  private readonly undoRounds: Round[] = [];
  /** How many moves `forgetPast` has dropped. */
  private droppedMoves = 0;
  private keys = 0;
  private movePresses = 0;

  constructor(private readonly start: Round) {}

  /** Builds the history from the round's log. If the log doesn't lead to the round, the history begins at the round's present moment. */
  static of(round: Round): Chronicle {
    if (round.log === null) return new Chronicle(round);
    const playback = new Playback({ setup: round.setup, log: round.log }, round.elapsed);
    const chronicle = new Chronicle(playback.round);
    while (playback.scout(chronicle.addStep));
    const { lockedPieces, stack } = playback.last;
    const logMatches = lockedPieces === round.lockedPieces && stack.join() === round.stack.join();
    return logMatches ? chronicle : new Chronicle(round);
  }

  /** How many locks can be undone. */
  get undoable(): number {
    return this.undoRounds.length;
  }

  /** Call it with each step, and with the input that has caused it, if any. */
  readonly addStep = ({ round, happenings }: Step, input?: Input): void => {
    if (input?.type === 'press') {
      this.keys++;
      if (MOVE_ACTIONS.includes(input.action)) this.movePresses++;
    }
    for (const happening of happenings) {
      if (happening.type === 'lock') this.addMove(round, happening.lock, happening.scene);
      else if (happening.type === 'action' && happening.action === 'hold' && happening.applied)
        this.movePresses = 0;
    }
  };

  /** The stats after so many pieces had locked. The rates are those at that lock, or at `elapsed`. */
  statsAt(pieces: number, elapsed?: number): Stats {
    const index = pieces - this.start.lockedPieces - this.droppedMoves - 1;
    const stats = this.moves[index]?.stats ?? NO_STATS;
    return elapsed === undefined ? stats : withRates(elapsed - this.start.elapsed, stats);
  }

  /** Drops the moves that neither undo nor the present stats need, so that a long round takes no more memory. */
  forgetPast(): void {
    if (this.undoable) return;
    const dropped = this.moves.splice(0, this.moves.length - 1);
    this.droppedMoves += dropped.length;
  }

  /** Removes the last move, and returns the round as it was when that piece spawned. */
  undo(): Round {
    this.moves.pop();
    this.undoRounds.pop();
    this.keys = this.moves.at(-1)?.stats.keys ?? 0;
    this.movePresses = 0;
    return this.undoRounds.at(-1) ?? this.start;
  }

  private addMove(round: Round, lock: Lock, { at, before, after, score, lines }: LockScene): void {
    const presses = this.movePresses;
    const shortest = presses ? shortestInputs(round, before, lock) : null;
    const fault = shortest && presses > shortest.length ? { presses, shortest } : null;
    const soFar = this.moves.at(-1)?.stats ?? NO_STATS;
    const stats = withRates(at - this.start.elapsed, {
      pieces: soFar.pieces + 1,
      keys: this.keys,
      finesseFaults: soFar.finesseFaults + (fault ? 1 : 0),
      attack: soFar.attack + lock.attack,
      clears: clearsAfter(soFar.clears, lock),
    });
    const newHoles = Math.max(0, holesIn(after) - holesIn(before));
    this.moves.push({ at, lock, score, lines, height: after.length, newHoles, fault, stats });
    if (!modeOf(round).gravity) this.undoRounds.push(round);
    this.movePresses = 0;
  }
}
