import { MODES } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import {
  isRunning,
  type Coordinator,
  type GameEventDetails,
  type GameLink,
  type GameState,
  type Lock,
  type Reading,
  type RoundResult,
} from '@tetris-elements/protocol';
import { adviceWords } from './advice-words.js';
import { attackWords, type Attack } from './match-words.js';
import { pieceWords, type Changes } from './piece-words.js';
import { readHeights, readNext, readPiece, readRow, readScore } from './readings.js';
import { Region, type Sentences } from './region.js';
import {
  endWords,
  figureWords,
  garbageWords,
  goWords,
  lockWords,
  pauseWords,
  restartWords,
} from './round-words.js';

/** How long input must rest before it is spoken of. Longer than the default repeats of a held key. */
export const SETTLE_TIME = 200;

/** Decides what is said and when. A key press only takes a note; the words are found once input has settled. */
export class Narrator {
  /** Cleared rows have a region of their own, where the next piece cannot replace or interrupt them. */
  private readonly news: Region;
  private readonly talk: Region;

  private game: Coordinator | null = null;
  private state: GameState | null = null;
  private stateSeenAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  private changes: Changes = {};
  private locks: Lock[] = [];
  private attacks: Attack[] = [];
  private levelledUp = false;
  private rowsRead = 0;

  constructor(
    host: Element,
    private readonly link: GameLink,
  ) {
    this.news = new Region(host, 'assertive');
    this.talk = new Region(host, 'polite');
  }

  noticeState(): void {
    const { game, state } = this.link;
    const before = game === this.game ? this.state : null;
    if (state && state === before) return;
    this.game = game;
    this.state = state;
    this.stateSeenAt = performance.now();

    if (!state || state.status !== before?.status || state.roundNumber !== before.roundNumber)
      return this.noticeStatus(before);
    if (state.restartAsked && !before.restartAsked) this.tellPause();
    if (state.status !== 'playing') return;
    if (before.countdown && !state.countdown && this.speaks) this.news.say([goWords(this.t)]);
    if (isUndo(before, state)) return this.noticeArrival('undo');
    if (before.outlook === 'searching' && state.outlook && state.outlook !== 'searching')
      return this.tellAdvice();
    this.levelledUp ||= state.level > before.level;
    // A replay can jump to another piece without a lock.
    if (state.board !== before.board || state.piece?.type !== before.piece?.type) this.noticeArrival('new');
    // Without gravity, a piece that sinks is a held key.
    else if (state.piece !== before.piece && !MODES[state.mode].gravity) this.awaitRest();
  }

  noticeAction(last: GameEventDetails['tetris-action']): void {
    if (last.action === 'hold' && last.applied) return this.noticeArrival('hold');
    this.changes.last = last;
    this.changes.turned ||= last.applied && last.action.startsWith('rotate');
    this.awaitRest();
  }

  noticeLock(lock: Lock): void {
    this.noticeArrival('new');
    if ((lock.points || lock.risen) && this.speaks) this.locks.push(lock);
  }

  /** It joins the news that are about to be told, and is told at once if there are none. */
  noticeAttack(attack: Attack): void {
    if (!this.speaks) return;
    this.attacks.push(attack);
    if (!this.locks.length) this.tellNews();
  }

  noticeEnd(result: RoundResult): void {
    if (!this.speaks || this.state?.status !== 'over') return;
    this.tellNews();
    this.talk.say(endWords(result, this.t));
  }

  /** Answers at once, in place of anything that was about to be said of the piece. */
  read(topic: Reading): void {
    if (!this.state) return;
    if (this.state.status === 'playing') this.tellNews();
    this.stopWaiting();
    this.talk.say(this.reading(topic, this.state));
    this.rowsRead = topic === 'row' ? this.rowsRead + 1 : 0;
  }

  private get t(): Translator {
    return this.game!.context.t;
  }

  private get speaks(): boolean {
    return this.state !== null && this.state.settings.speech !== 'off';
  }

  private reading(topic: Reading, state: GameState): Sentences {
    const { t } = this;
    if (topic === 'score') {
      const since = state.status === 'playing' ? (performance.now() - this.stateSeenAt) * state.speed : 0;
      return readScore(state, state.elapsed + since, t);
    }
    if (state.status === 'paused') return [pauseWords(t)];
    if (topic === 'row') return readRow(state, this.rowsRead, t);
    return { piece: readPiece, next: readNext, heights: readHeights }[topic](state, t);
  }

  private noticeStatus(before: GameState | null): void {
    const status = this.state?.status;
    const sameRound = before !== null && before.roundNumber === this.state?.roundNumber;
    const resumed = sameRound && status === 'playing' && before.status === 'paused';
    this.stopWaiting();
    this.news.clear();
    this.talk.clear();
    // News that a pause or the end has overtaken is still due.
    if (!before || !(resumed || status === 'paused' || status === 'over')) {
      this.locks = [];
      this.attacks = [];
      this.levelledUp = false;
    }
    if (status === 'paused') this.tellPause();
    else if (resumed) this.noticeArrival('resume');
    else if (status === 'playing') this.noticeArrival(arrivalIn(before, this.state!));
  }

  /** The player has asked, so it is said like a reading, whatever the setting. */
  private tellAdvice(): void {
    this.tellNews();
    this.stopWaiting();
    this.talk.say(adviceWords(this.state!, this.t));
  }

  private tellPause(): void {
    const { saving, restartAsked } = this.state!;
    if (this.speaks && !saving) this.talk.say([pauseWords(this.t), restartAsked && restartWords(this.t)]);
  }

  private noticeArrival(arrival: Changes['arrival']): void {
    this.changes = { arrival };
    this.rowsRead = 0;
    this.awaitRest();
  }

  private awaitRest(): void {
    // News doesn't wait for a player who never rests.
    if (this.state?.status !== 'playing' || (this.timer && this.locks.length)) return;
    clearTimeout(this.timer);
    this.timer = this.speaks ? setTimeout(() => this.speak(), SETTLE_TIME) : undefined;
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changes = {};
  }

  private speak(): void {
    this.tellNews();
    if (this.speaks && this.state!.piece) this.talk.say(pieceWords(this.state!, this.changes, this.t));
    this.stopWaiting();
  }

  private tellNews(): void {
    const { t, levelledUp } = this;
    const { settings, status, score, level, garbageLeft } = this.state!;
    const full = settings.speech === 'full';
    const locks = this.locks.splice(0);
    const attacks = this.attacks.splice(0);
    this.levelledUp = false;
    if (!this.speaks) return;
    this.news.say([
      ...locks.flatMap((lock) => lockWords(lock, full, t)),
      ...attacks.map((attack) => attackWords(attack, t)),
      locks.some((lock) => lock.lines) && garbageWords(garbageLeft, t),
      full && locks.some((lock) => lock.points) && status === 'playing' && figureWords('score', score, t),
      levelledUp && figureWords('level', level, t),
    ]);
  }
}

/** A replay that jumps back has no undo. */
function isUndo(before: GameState, state: GameState): boolean {
  return state.roundNumber === before.roundNumber && state.pieces < before.pieces && state.undoable !== null;
}

function arrivalIn(before: GameState | null, state: GameState): Changes['arrival'] {
  if (before && isUndo(before, state)) return 'undo';
  return before && isRunning(before) && state.roundNumber !== before.roundNumber ? 'restart' : 'new';
}
