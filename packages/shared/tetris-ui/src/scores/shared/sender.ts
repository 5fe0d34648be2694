import type { PutAnswer } from '@tetris-elements/protocol';
import type { UnsentScores, UnsentScore } from './unsent-scores.js';
import { ANSWER_TIMEOUT } from './store-client.js';

/** A name that is not confirmed counts as complete after this many milliseconds. An undo is waited for as long. */
const HOLD_TIME = 120_000;

/** Sends the unsent results, and removes each when the store has it. */
export class Sender {
  /** For each result that has been stored from here, the name that the store has. */
  readonly storedNames = new Map<string, string>();

  private readonly running = new Map<string, Promise<void>>();
  private readonly failedIds = new Set<string>();
  private isSendingAll = false;
  private timer?: number;

  constructor(
    private readonly unsentScores: UnsentScores,
    private readonly put: (unsent: UnsentScore) => Promise<PutAnswer>,
    private readonly onChange: () => void,
  ) {}

  /** `failed` says that the last try has failed. It is undefined while the result is held back. */
  statusOf({ score: { id } }: UnsentScore): 'sending' | 'failed' | undefined {
    if (this.running.has(id)) return 'sending';
    return this.failedIds.has(id) ? 'failed' : undefined;
  }

  /** Keeps a result without sending it yet. */
  hold(unsent: Omit<UnsentScore, 'notBefore'>): void {
    this.unsentScores.set({ ...unsent, notBefore: Date.now() + HOLD_TIME });
    this.setTimer();
    this.onChange();
  }

  /** Sends an unsent result now, even if it was held back. It never rejects. */
  async send(id: string): Promise<void> {
    const unsent = this.unsentScores.get(id);
    if (!unsent || unsent.refused !== undefined) return;
    if (this.running.has(id)) {
      this.unsentScores.set({ ...unsent, notBefore: 0 });
    } else {
      this.running.set(
        id,
        this.deliver(unsent).then(() => this.afterTry(id)),
      );
      this.onChange();
    }
    await this.running.get(id);
  }

  /** Sends every result that is not held back, one after the other. */
  async sendAll(): Promise<void> {
    if (this.isSendingAll) return;
    this.isSendingAll = true;
    for (const { score } of this.unsentScores.all()) if (this.isDue(score.id)) await this.send(score.id);
    this.isSendingAll = false;
    this.setTimer();
  }

  private async deliver(unsent: UnsentScore): Promise<void> {
    const { id, name } = unsent.score;
    if (this.storedNames.get(id) === name) return this.unsentScores.delete(id);
    const notBefore = Date.now() + ANSWER_TIMEOUT;
    this.unsentScores.set({ ...unsent, notBefore });
    const answer = await this.put(unsent).catch(() => undefined);
    if (answer) this.failedIds.delete(id);
    else this.failedIds.add(id);
    if (answer && 'stored' in answer) this.storedNames.set(id, name);

    // Meanwhile the player may have typed or have cleared the scores, or another tab may have sent it.
    const current = this.unsentScores.get(id);
    if (!current) return;
    const isSameName = current.score.name === name;
    if (!answer) {
      if (current.notBefore === notBefore) this.unsentScores.set({ ...current, notBefore: 0 });
    } else if ('stored' in answer) {
      if (isSameName) this.unsentScores.delete(id);
      else this.unsentScores.set({ ...current, isRename: true });
    } else if (isSameName || !current.isRename) {
      const score = { ...current.score, name: '', secret: '', replay: null };
      this.unsentScores.set({ ...current, score, refused: answer.refused });
    }
  }

  /** A name that was confirmed during the try is sent next. */
  private async afterTry(id: string): Promise<void> {
    this.running.delete(id);
    if (!this.failedIds.has(id) && this.isDue(id)) await this.send(id);
    this.onChange();
  }

  private isDue(id: string): boolean {
    const unsent = this.unsentScores.get(id);
    return !!unsent && unsent.refused === undefined && !waitOf(unsent) && !this.running.has(id);
  }

  /** The timer also sends what a tab was holding back when it crashed. */
  private setTimer(): void {
    clearTimeout(this.timer);
    const waits = this.unsentScores.all().map(waitOf).filter(Boolean);
    if (waits.length) this.timer = setTimeout(() => void this.sendAll(), Math.min(...waits));
  }
}

/** A longer wait than ours comes from a clock that has been set back, and is ignored. */
function waitOf({ notBefore }: UnsentScore): number {
  const wait = notBefore - Date.now();
  return wait > 0 && wait <= HOLD_TIME ? wait : 0;
}
