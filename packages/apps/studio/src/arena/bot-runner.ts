import { builtInEntrant, type Entrant } from '@tetris-elements/arena';
import { BotFailure } from '@tetris-elements/bots/hosting';
import type { BotKit } from '../library.js';
import { crashNotes } from './crash-note.js';
import type { BotRecord } from './records.js';
import { nameOf } from './roster.js';
import { flawIn, Sandbox } from './sandbox.js';

/**
 * Runs bots in sandboxes, and finds the one that crashes. A bot that fills the memory takes down the whole tab, or
 * in desktop Chromium all sandboxes at once. The cause is the bot that has owed its answer the longest.
 */
export class BotRunner {
  /** Which bout of a contest is being played, for the note that outlives a crash. */
  bout = 0;

  /** The entrant in each sandbox that owes an answer, longest first. */
  private readonly busy = new Map<Sandbox, number>();
  /** Each tells whether its sandbox has crashed. */
  private readonly terminations: Promise<boolean>[] = [];
  private readonly note: ReturnType<typeof crashNotes>;

  /** @param subject The id of the contest, or of the bot that plays outside one. */
  constructor(
    private readonly kit: BotKit,
    subject: string,
    private readonly signal: AbortSignal,
  ) {
    this.note = crashNotes(subject, signal);
  }

  entrant(bot: BotRecord, index: number): Entrant {
    if (bot.level) return builtInEntrant(nameOf(bot), bot.level);
    const flaw = flawIn(bot.source);
    return {
      name: nameOf(bot),
      start: async (contest, running, round) => {
        if (flaw) throw new BotFailure(flaw);
        const sandbox = new Sandbox(bot.source, this.kit, contest, round);
        running.addEventListener('abort', () => this.end(sandbox));
        const started = await this.waitFor(sandbox, index, sandbox.started);
        const watched: typeof started = (view, signal) => this.waitFor(sandbox, index, started(view, signal));
        return Object.assign(watched, started);
      },
    };
  }

  /** After a round: waits until its bots have ended, and gives the entrant that has crashed its sandbox, if any. */
  async crashedEntrant(): Promise<number | undefined> {
    const [entrant] = this.busy.values();
    const crashed = await Promise.all(this.terminations.splice(0));
    this.note(undefined);
    return crashed.includes(true) ? entrant : undefined;
  }

  private async waitFor<Value>(sandbox: Sandbox, index: number, answer: Value): Promise<Awaited<Value>> {
    this.busy.set(sandbox, index);
    const [entrant] = this.busy.values();
    this.note({ bout: this.bout, entrant: entrant! });
    try {
      return await answer;
    } finally {
      this.busy.delete(sandbox);
    }
  }

  private end(sandbox: Sandbox): void {
    if (!this.busy.has(sandbox) || this.signal.aborted) sandbox.remove();
    else this.terminations.push(sandbox.terminate(this.signal).finally(() => this.busy.delete(sandbox)));
  }
}
