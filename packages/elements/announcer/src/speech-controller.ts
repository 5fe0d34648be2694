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
import { hintDescription } from './hint-texts.js';
import { attackText, type Attack } from './match-texts.js';
import { pieceText, type PieceChanges } from './piece-texts.js';
import { readHeights, readNext, readPiece, readRow, readScore } from './readings.js';
import { LiveRegion, type Sentences } from './live-region.js';
import { endText, figureText, garbageText, goText, lockText, pauseText, restartText } from './round-texts.js';

/** Milliseconds without input before the piece is described. It is longer than the default repeat times of a held key. */
export const SPEECH_DELAY = 200;

/** Decides what is said and when. A key press only records what changed; the text is built when input has stopped. */
export class SpeechController {
  /** Cleared rows have a region of their own, where the next piece cannot replace or interrupt them. */
  private readonly assertive: LiveRegion;
  private readonly polite: LiveRegion;

  private game: Coordinator | null = null;
  private state: GameState | null = null;
  private stateSeenAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  private changes: PieceChanges = {};
  private locks: Lock[] = [];
  private attacks: Attack[] = [];
  private levelledUp = false;
  private rowsRead = 0;

  constructor(
    host: Element,
    private readonly link: GameLink,
  ) {
    this.assertive = new LiveRegion(host, 'assertive');
    this.polite = new LiveRegion(host, 'polite');
  }

  handleState(): void {
    const { game, state } = this.link;
    const before = game === this.game ? this.state : null;
    if (state && state === before) return;
    this.game = game;
    this.state = state;
    this.stateSeenAt = performance.now();

    if (!state || state.status !== before?.status || state.roundNumber !== before.roundNumber)
      return this.handleStatus(before);
    if (state.restartAsked && !before.restartAsked) this.sayPause();
    if (state.status !== 'playing') return;
    if (before.countdown && !state.countdown && this.isSpeechOn) this.assertive.say([goText(this.t)]);
    if (isUndo(before, state)) return this.handleNewPiece('undo');
    if (before.outlook === 'searching' && state.outlook && state.outlook !== 'searching')
      return this.sayHint();
    this.levelledUp ||= state.level > before.level;
    // A replay can jump to another piece without a lock.
    if (state.board !== before.board || state.piece?.type !== before.piece?.type) this.handleNewPiece('new');
    // Without gravity, a piece moves down only while a key is held.
    else if (state.piece !== before.piece && !MODES[state.mode].gravity) this.scheduleSpeech();
  }

  handleAction(last: GameEventDetails['tetris-action']): void {
    if (last.action === 'hold' && last.applied) return this.handleNewPiece('hold');
    this.changes.last = last;
    this.changes.turned ||= last.applied && last.action.startsWith('rotate');
    this.scheduleSpeech();
  }

  handleLock(lock: Lock): void {
    this.handleNewPiece('new');
    if ((lock.lines || lock.points || lock.risen) && this.isSpeechOn) this.locks.push(lock);
  }

  /** An attack is said together with the cleared rows that are waiting, or at once if there are none. */
  handleAttack(attack: Attack): void {
    if (!this.isSpeechOn) return;
    this.attacks.push(attack);
    if (!this.locks.length) this.sayResults();
  }

  handleEnd(result: RoundResult): void {
    if (!this.isSpeechOn || this.state?.status !== 'over') return;
    this.sayResults();
    this.polite.say(endText(result, this.t));
  }

  /** Answers at once, and cancels the scheduled description of the piece. */
  read(topic: Reading): void {
    if (!this.state) return;
    if (this.state.status === 'playing') this.sayResults();
    this.cancelSpeech();
    this.polite.say(this.reading(topic, this.state));
    this.rowsRead = topic === 'row' ? this.rowsRead + 1 : 0;
  }

  private get t(): Translator {
    return this.game!.context.t;
  }

  private get isSpeechOn(): boolean {
    return this.state !== null && this.state.settings.speech !== 'off';
  }

  private reading(topic: Reading, state: GameState): Sentences {
    const { t } = this;
    if (topic === 'score') {
      const since = state.status === 'playing' ? (performance.now() - this.stateSeenAt) * state.speed : 0;
      return readScore(state, state.elapsed + since, t);
    }
    if (state.status === 'paused') return [pauseText(t)];
    if (topic === 'row') return readRow(state, this.rowsRead, t);
    return { piece: readPiece, next: readNext, heights: readHeights }[topic](state, t);
  }

  private handleStatus(before: GameState | null): void {
    const status = this.state?.status;
    const sameRound = before !== null && before.roundNumber === this.state?.roundNumber;
    const resumed = sameRound && status === 'playing' && before.status === 'paused';
    this.cancelSpeech();
    this.assertive.clear();
    this.polite.clear();
    // Cleared rows and attacks from just before a pause or the end must still be said.
    if (!before || !(resumed || status === 'paused' || status === 'over')) {
      this.locks = [];
      this.attacks = [];
      this.levelledUp = false;
    }
    if (status === 'paused') this.sayPause();
    else if (resumed) this.handleNewPiece('resume');
    else if (status === 'playing') this.handleNewPiece(causeOf(before, this.state!));
  }

  /** The player has asked, so it is said like a reading, whatever the setting. */
  private sayHint(): void {
    this.sayResults();
    this.cancelSpeech();
    this.polite.say(hintDescription(this.state!, this.t));
  }

  private sayPause(): void {
    const { saving, restartAsked } = this.state!;
    if (this.isSpeechOn && !saving) this.polite.say([pauseText(this.t), restartAsked && restartText(this.t)]);
  }

  private handleNewPiece(cause: PieceChanges['cause']): void {
    this.changes = { cause };
    this.rowsRead = 0;
    this.scheduleSpeech();
  }

  private scheduleSpeech(): void {
    // Further input doesn't delay cleared rows, or a fast player would never hear them.
    if (this.state?.status !== 'playing' || (this.timer && this.locks.length)) return;
    clearTimeout(this.timer);
    this.timer = this.isSpeechOn ? setTimeout(() => this.speak(), SPEECH_DELAY) : undefined;
  }

  private cancelSpeech(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changes = {};
  }

  private speak(): void {
    this.sayResults();
    if (this.isSpeechOn && this.state!.piece) this.polite.say(pieceText(this.state!, this.changes, this.t));
    this.cancelSpeech();
  }

  /** Says the cleared rows, attacks and new level that are waiting. */
  private sayResults(): void {
    const { t, levelledUp } = this;
    const { settings, status, score, level, garbageLeft } = this.state!;
    const full = settings.speech === 'full';
    const locks = this.locks.splice(0);
    const attacks = this.attacks.splice(0);
    this.levelledUp = false;
    if (!this.isSpeechOn) return;
    this.assertive.say([
      ...locks.flatMap((lock) => lockText(lock, full, t)),
      ...attacks.map((attack) => attackText(attack, t)),
      locks.some((lock) => lock.lines) && garbageText(garbageLeft, t),
      full && locks.some((lock) => lock.points) && status === 'playing' && figureText('score', score, t),
      levelledUp && figureText('level', level, t),
    ]);
  }
}

/** A replay that jumps back has no undo. */
function isUndo(before: GameState, state: GameState): boolean {
  return state.roundNumber === before.roundNumber && state.pieces < before.pieces && state.undoable !== null;
}

function causeOf(before: GameState | null, state: GameState): PieceChanges['cause'] {
  if (before && isUndo(before, state)) return 'undo';
  return before && isRunning(before) && state.roundNumber !== before.roundNumber ? 'restart' : 'new';
}
