import { modeOf, withoutHeldInputs, type Round, type Setup } from '@tetris-elements/engine';
import { readRound } from '@tetris-elements/formats';
import { isRunning, type Action, type Command } from '@tetris-elements/protocol';
import type { Outbox } from '@tetris-elements/protocol/coordinating';
import { requestSave } from './saving.js';
import type { Session } from './session.js';

/** For how many milliseconds after a piece has locked by itself a person's drop is ignored. */
const LATE_DROP = 150;

/** A player's restart asks first once a round has come this far, in milliseconds or in pieces. */
const LONG_ROUND = { elapsed: 20_000, pieces: 20 };

/** What commands need from the element. */
export interface CommandHost {
  newRound(): Round;
  rememberLoaded(setup: Setup | null): void;
  /** Does work outside a command, and publishes what it changed. */
  change(work: () => void): void;
  configure(changes: object): void;
  report(code: string, message: string): void;
  canPlay(): boolean;
  allowsHelp(): boolean;
  askForHint(round: Round): void;
  personActs(): boolean;
  enterPlay(afterSave: boolean): void;
}

/** Decides what each command means in each status. One that doesn't fit the status is ignored. */
export class Commander {
  saving = false;
  restartAsked = false;

  private resumeAfterSave = false;
  private readonly followUps: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly outbox: Outbox,
    private readonly host: CommandHost,
  ) {}

  /** How many locks can be taken back, or null where there is no undo. */
  undoable(round: Round): number | null {
    if (modeOf(round).gravity || !this.host.allowsHelp()) return null;
    return round.outcome?.won ? 0 : (this.session.chronicle?.undoable ?? 0);
  }

  hintable(round: Round): boolean {
    return this.undoable(round) !== null;
  }

  run(command: Command): void {
    const { session, outbox } = this;
    const { status } = session;
    const resting = status === 'ready' || status === 'over';
    switch (command.type) {
      case 'press':
        if (status !== 'playing' || !this.isLateDrop(command)) {
          session.press(command.action, command.source, this.host.personActs());
        }
        break;
      case 'release':
        session.release(command.action, command.source);
        break;
      case 'start':
        if (resting) this.start(command, status === 'ready' && session.round !== null);
        break;
      case 'restart':
        if (isRunning(session) && command.ask && !this.restartAsked && isLong(session.round!))
          this.askRestart();
        else if (isRunning(session) || status === 'over') this.start(command, false);
        break;
      case 'undo':
        if ((status === 'playing' || status === 'over') && this.undoable(session.round!)) this.undo();
        break;
      case 'hint':
        if (status === 'playing' && this.hintable(session.round!)) this.hint();
        break;
      case 'assist':
        if (isRunning(session)) session.assist();
        break;
      case 'pause':
        this.resumeAfterSave = false;
        if (status === 'playing') session.pause();
        break;
      case 'resume':
        if (status !== 'paused') break;
        if (this.saving) this.resumeAfterSave = true;
        else this.resume();
        break;
      case 'abort':
        if (status !== 'closed') session.rest('ready');
        break;
      case 'exit':
        if (status === 'closed') break;
        session.rest('closed');
        this.followUps.push(() => outbox.post('tetris-exit', null));
        break;
      case 'open':
        if (status === 'closed') session.rest('ready');
        break;
      case 'save':
        if (isRunning(session) && !this.saving) this.save();
        break;
      case 'load':
        if (resting) this.load(command.round);
        break;
      case 'configure':
        this.host.configure(command.settings);
        break;
      case 'read':
        outbox.post('tetris-read', { topic: command.topic });
    }
    this.restartAsked &&= session.status === 'paused';
    if (session.status === 'ready' || session.status === 'closed') this.host.rememberLoaded(null);
  }

  /** Does what had to wait until the new state was out. */
  followUp(): void {
    while (this.followUps.length) this.followUps.shift()!();
  }

  /** It was meant for the piece that has just locked by itself, and would drop the next one unseen. */
  private isLateDrop({ action }: { action: Action }): boolean {
    return action === 'hard-drop' && this.session.sinceOwnLock < LATE_DROP && this.host.personActs();
  }

  private start({ countdown, again }: { countdown?: boolean; again?: boolean }, isLoaded: boolean): void {
    const { session, host } = this;
    if (isLoaded) host.rememberLoaded(session.round!.setup);
    else if (again !== true) host.rememberLoaded(null);
    if (!isLoaded) session.rest('ready', host.newRound());
    session.start(countdown === true);
    this.enterPlay();
  }

  private askRestart(): void {
    this.run({ type: 'pause' });
    this.restartAsked = true;
  }

  private undo(): void {
    const wasOver = this.session.status === 'over';
    this.session.undo();
    if (wasOver) this.enterPlay();
  }

  private hint(): void {
    this.session.assist();
    this.host.askForHint(this.session.round!);
  }

  private resume(afterSave = false): void {
    this.session.resume();
    this.enterPlay(afterSave);
  }

  private enterPlay(afterSave = false): void {
    this.resumeAfterSave = this.restartAsked = false;
    if (this.session.status !== 'playing') return;
    if (!this.host.canPlay()) this.session.pause();
    else this.followUps.push(() => this.host.enterPlay(afterSave));
  }

  private load(saved: unknown): void {
    const result = readRound(saved);
    if (result.ok) this.session.rest('ready', result.value);
    else
      this.host.report('invalid-round', `The round cannot be loaded (${result.problem}). ${result.detail}`);
  }

  private save(): void {
    const { session, outbox, host } = this;
    this.saving = true;
    this.resumeAfterSave = session.status === 'playing';
    if (this.resumeAfterSave) session.pause();
    this.followUps.push(() =>
      requestSave(outbox, withoutHeldInputs(session.round!), (outcome) =>
        host.change(() => {
          this.saving = false;
          if (this.resumeAfterSave && session.status === 'paused') this.resume(true);
          this.followUps.push(() => outbox.post('tetris-saved', outcome));
        }),
      ),
    );
  }
}

function isLong({ elapsed, lockedPieces }: Round): boolean {
  return elapsed >= LONG_ROUND.elapsed || lockedPieces >= LONG_ROUND.pieces;
}
