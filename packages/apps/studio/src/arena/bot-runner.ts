import type { Participant } from '@tetris-elements/arena';
import { BotSandbox, pause, Sandbox } from '@tetris-elements/lab/sandbox';
import { participantOf } from './bot-participant.js';
import { crashNoteWriter, type RunningBots } from './crash-note.js';
import type { BotRecord } from './records.js';

interface RoundOptions {
  /** The index of the round in its contest. */
  readonly index: number;
  /** Goes into the crash note. */
  readonly isRepeat?: boolean;
  /** A bot that has not failed is left running for this many milliseconds, also if the round ends sooner. */
  readonly minimumTime?: number;
}

/**
 * Runs the bots of one round at a time, and records which of them were running at a crash. A bot that fills the memory
 * crashes the whole tab, or in desktop Chromium all sandboxes at once.
 */
export class BotRunner {
  /** The index of the bot in each sandbox that has not stopped properly. The bot that was asked last comes last. */
  private readonly running = new Map<Sandbox, number>();
  private readonly stops: Promise<void>[] = [];
  private readonly writeNote: (running?: RunningBots) => void;
  private round: RoundOptions = { index: 0 };
  private startedAt = 0;
  private moves: Record<number, number[]> = {};

  /** @param subject The id of the contest, or of the bot that plays outside one. */
  constructor(
    subject: string,
    private readonly signal: AbortSignal,
  ) {
    this.writeNote = crashNoteWriter(subject, signal);
  }

  participant(bot: BotRecord, index: number): Participant {
    return participantOf(bot, async (contest, signal, round) => {
      // A bot of an earlier run could still crash this one's sandbox.
      await Sandbox.pendingStops();
      signal.throwIfAborted();
      const sandbox = new BotSandbox(bot.source, contest, round);
      let hasAnswered = false;
      signal.addEventListener('abort', () => this.stops.push(this.stop(sandbox, hasAnswered)));
      const moves: number[] = (this.moves[index] = []);
      this.noteTurn(sandbox, index);
      const started = await sandbox.started;
      const recorded: typeof started = async (view, waiting) => {
        this.noteTurn(sandbox, index);
        hasAnswered = false;
        const placement = await started(view, waiting);
        hasAnswered = true;
        moves.push(view.placements.findIndex((each) => each === placement));
        return placement;
      };
      return Object.assign(recorded, started);
    });
  }

  beginRound(round: RoundOptions): void {
    this.round = round;
    this.startedAt = performance.now();
    this.moves = {};
  }

  /** Waits until the round's bots have stopped. Gives those whose sandboxes have crashed, if there are any. */
  async endRound(): Promise<RunningBots | undefined> {
    const endedAt = performance.now();
    await Promise.all(this.stops.splice(0));
    const crashed = this.runningBots(endedAt);
    this.running.clear();
    this.writeNote(undefined);
    return crashed;
  }

  private runningBots(now = performance.now()): RunningBots | undefined {
    const [entrant, opponent] = [...new Set(this.running.values())].reverse();
    if (entrant === undefined) return undefined;
    const { index, isRepeat = false } = this.round;
    const match =
      opponent === undefined
        ? undefined
        : { opponent, moves: this.moves, milliseconds: now - this.startedAt, isRepeat };
    return { bout: index, entrant, match };
  }

  private noteTurn(sandbox: Sandbox, index: number): void {
    this.running.delete(sandbox);
    this.running.set(sandbox, index);
    this.writeNote(this.runningBots());
  }

  private async stop(sandbox: Sandbox, hasAnswered: boolean): Promise<void> {
    const timeLeft = this.startedAt + (this.round.minimumTime ?? 0) - performance.now();
    if (hasAnswered && timeLeft > 0 && !this.signal.aborted) await pause(timeLeft, this.signal);
    const { hasCrashed } = await sandbox.stop();
    if (!hasCrashed) this.running.delete(sandbox);
    this.writeNote(this.runningBots());
  }
}
