import { shortestInputs, type FinesseInput } from './finesse.js';
import type { Lock, LockScene, Step } from './happenings.js';
import type { Action, Input } from './inputs.js';
import { Playback } from './playback.js';
import { modeOf, type Round } from './round.js';
import { holesIn } from './stack.js';
import { clearsAfter, NO_STATS, statsOver, type Stats } from './stats.js';

/** One piece that has locked. The figures are the round's, after it. */
export interface Move {
  readonly at: number;
  readonly lock: Lock;
  readonly score: number;
  readonly lines: number;
  readonly height: number;
  readonly newHoles: number;
  /** Set if the piece was steered with more presses than its place needs. */
  readonly fault: { readonly presses: number; readonly shortest: readonly FinesseInput[] } | null;
  readonly stats: Stats;
}

const STEERING: readonly Action[] = ['left', 'right', 'rotate-left', 'rotate-right', 'rotate-180'];

/** A round piece by piece, for its figures, its charts and undo. It is told of every step. */
export class Chronicle {
  readonly moves: Move[] = [];

  /** Where nothing falls by itself, the round as each move left it. */
  private readonly positions: Round[] = [];
  private forgotten = 0;
  private keys = 0;
  private steeringPresses = 0;

  constructor(private readonly start: Round) {}

  /** From the round's log. If that doesn't lead to the round, the chronicle begins where the round stands. */
  static of(round: Round): Chronicle {
    if (round.log === null) return new Chronicle(round);
    const playback = new Playback({ setup: round.setup, log: round.log }, round.elapsed);
    const chronicle = new Chronicle(playback.round);
    while (playback.scout(chronicle.note));
    const { lockedPieces, stack } = playback.last;
    const leadsThere = lockedPieces === round.lockedPieces && stack.join() === round.stack.join();
    return leadsThere ? chronicle : new Chronicle(round);
  }

  /** How many locks `takeBack` can take back. */
  get undoable(): number {
    return this.positions.length;
  }

  /** Call it with each step, and with the input that has caused it, if any. */
  readonly note = ({ round, happenings }: Step, input?: Input): void => {
    if (input?.type === 'press') {
      this.keys++;
      if (STEERING.includes(input.action)) this.steeringPresses++;
    }
    for (const happening of happenings) {
      if (happening.type === 'lock') this.addMove(round, happening.lock, happening.scene);
      else if (happening.type === 'action' && happening.action === 'hold' && happening.applied)
        this.steeringPresses = 0;
    }
  };

  /** When so many pieces had locked. The rates are those at that lock, or at `elapsed`. */
  statsAt(pieces: number, elapsed?: number): Stats {
    const index = pieces - this.start.lockedPieces - this.forgotten - 1;
    const stats = this.moves[index]?.stats ?? NO_STATS;
    return elapsed === undefined ? stats : statsOver(elapsed - this.start.elapsed, stats);
  }

  /** Drops the moves that neither undo nor the present stats need, so that a long round takes no more memory. */
  forgetPast(): void {
    if (this.undoable) return;
    const dropped = this.moves.splice(0, this.moves.length - 1);
    this.forgotten += dropped.length;
  }

  /** Forgets the last move, and gives the round as it was when that piece entered. */
  takeBack(): Round {
    this.moves.pop();
    this.positions.pop();
    this.keys = this.moves.at(-1)?.stats.keys ?? 0;
    this.steeringPresses = 0;
    return this.positions.at(-1) ?? this.start;
  }

  private addMove(round: Round, lock: Lock, { at, before, after, score, lines }: LockScene): void {
    const presses = this.steeringPresses;
    const shortest = presses ? shortestInputs(round, before, lock) : null;
    const fault = shortest && presses > shortest.length ? { presses, shortest } : null;
    const soFar = this.moves.at(-1)?.stats ?? NO_STATS;
    const stats = statsOver(at - this.start.elapsed, {
      pieces: soFar.pieces + 1,
      keys: this.keys,
      finesseFaults: soFar.finesseFaults + (fault ? 1 : 0),
      attack: soFar.attack + lock.attack,
      clears: clearsAfter(soFar.clears, lock),
    });
    const newHoles = Math.max(0, holesIn(after) - holesIn(before));
    this.moves.push({ at, lock, score, lines, height: after.length, newHoles, fault, stats });
    if (!modeOf(round).gravity) this.positions.push(round);
    this.steeringPresses = 0;
  }
}
