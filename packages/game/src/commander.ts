import type { Round } from '@tetris-elements/engine';
import { readRound } from '@tetris-elements/formats';
import { isRunning, type Action, type Command } from '@tetris-elements/protocol';
import type { Outbox } from '@tetris-elements/protocol/coordinating';
import { requestSave } from './saving.js';
import type { Session } from './session.js';

/** For how many milliseconds after a piece has locked by itself a person's drop is ignored. */
const LATE_DROP = 150;

/** What commands need from the element. */
export interface CommandHost {
  newRound(): Round;
  /** Does work outside a command, and publishes what it changed. */
  change(work: () => void): void;
  configure(changes: object): void;
  report(code: string, message: string): void;
  canPlay(): boolean;
  personActs(): boolean;
  enterPlay(afterSave: boolean): void;
}

/** Decides what each command means in each status. One that doesn't fit the status is ignored. */
export class Commander {
  saving = false;

  private resumeAfterSave = false;
  private readonly followUps: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly outbox: Outbox,
    private readonly host: CommandHost,
  ) {}

  run(command: Command): void {
    const { session, outbox } = this;
    const { status } = session;
    const resting = status === 'ready' || status === 'over';
    switch (command.type) {
      case 'press':
        if (status === 'playing' && !this.isLateDrop(command)) session.press(command.action, command.source);
        break;
      case 'release':
        if (status === 'playing') session.release(command.action, command.source);
        break;
      case 'start':
        if (resting) this.play((status === 'ready' && session.round) || this.host.newRound());
        break;
      case 'pause':
        this.resumeAfterSave = false;
        if (status === 'playing') session.pause();
        break;
      case 'resume':
        if (status !== 'paused') break;
        if (this.saving) this.resumeAfterSave = true;
        else this.play(session.round!);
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
  }

  /** Does what had to wait until the new state was out. */
  followUp(): void {
    while (this.followUps.length) this.followUps.shift()!();
  }

  /** It was meant for the piece that has just locked by itself, and would drop the next one unseen. */
  private isLateDrop({ action }: { action: Action }): boolean {
    return action === 'hard-drop' && this.session.sinceOwnLock < LATE_DROP && this.host.personActs();
  }

  private play(round: Round, afterSave = false): void {
    this.resumeAfterSave = false;
    this.session.play(round);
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
      requestSave(outbox, session.round!, (outcome) =>
        host.change(() => {
          this.saving = false;
          if (this.resumeAfterSave && session.status === 'paused') this.play(session.round!, true);
          this.followUps.push(() => outbox.post('tetris-saved', outcome));
        }),
      ),
    );
  }
}
