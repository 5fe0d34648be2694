import type { FieldTexts } from '@tetris-elements/formats';
import type { Judgement } from '@tetris-elements/lesson/kinds';
import { NO_JUDGEMENT, type AnswerRunner, type KindFields, type NotRun } from './answer-runner.js';

/** The milliseconds that one answer may take in all. A bot can use nearly the time limit in each of its moves. */
export const ANSWER_TIME_LIMIT = 120_000;

/** A page whose timers come this many milliseconds apart is stalled, or its computer has slept. */
const STALL_TIME = 1500;

export type UncheckedCause = NotRun | 'undecided' | 'too-slow' | 'timed-out';

/** What an answer does on the teacher's computer. `further` has solved the task, but not its further cases. */
export type Verdict =
  | { readonly outcome: 'solved' | 'further' | 'unsolved'; readonly isTimedOut?: boolean }
  | { readonly outcome: 'unchecked'; readonly cause: UncheckedCause };

/** Gives undefined for a text that is yet to be judged. */
export type VerdictOf = (text: string) => Verdict | undefined;

export type VerdictsFor = (task: KindFields, further: FieldTexts | null) => VerdictOf;

interface Entry {
  readonly task: KindFields;
  readonly further: FieldTexts | null;
  readonly text: string;
  verdict?: Verdict | undefined;
  hasHadRun?: boolean;
  /** The teacher has asked to check it again, so it has no limit on its time in all. */
  isUnlimited?: boolean;
}

export function withFurther({ kind, fields }: KindFields, further: FieldTexts): KindFields {
  return { kind, fields: { ...fields, ...further } };
}

/** Judges a class's answers in the background. Equal answers to one task are judged once. */
export class AnswerJudge {
  /** By the task, and then by the text. */
  private readonly entries = new Map<string, Map<string, Entry>>();
  private wanted: readonly Entry[] = [];
  private running?: { readonly entry: Entry; readonly controller: AbortController } | undefined;

  /** @param onVerdict `isLast` says that nothing more is waiting. */
  constructor(
    private readonly runner: AnswerRunner,
    private readonly onVerdict: (isLast: boolean) => void,
  ) {}

  /** Lets `read` look up verdicts. The answers that it has found without one are judged next, and no others. */
  async lookUp<Value>(read: (verdictsFor: VerdictsFor) => Promise<Value>): Promise<Value> {
    // They are judged task by task, so that a column is complete early, and slow tasks at the end hold up no others.
    const missingByTask: Set<Entry>[] = [];
    const value = await read((task, further) => {
      const entryOf = this.entriesFor(task, further);
      const missing = new Set<Entry>();
      missingByTask.push(missing);
      return (text) => {
        const entry = entryOf(text);
        if (!entry.verdict) missing.add(entry);
        return entry.verdict;
      };
    });
    this.want(missingByTask.flatMap((missing) => [...missing]));
    return value;
  }

  stop(): void {
    this.want([]);
  }

  /** Forgets the verdict, so that the next look-up has the answer judged again. */
  forget(task: KindFields, further: FieldTexts | null, text: string): void {
    const entry = this.entriesFor(task, further)(text);
    Object.assign(entry, { verdict: undefined, hasHadRun: false, isUnlimited: true });
  }

  /** Gives all that the kind says of an answer that the teacher looks at. The work in the background waits for it. */
  async inspect(task: KindFields, text: string, signal: AbortSignal): Promise<Judgement | undefined> {
    this.running?.controller.abort();
    const result = await this.runner.run(task, text, signal);
    // The kind's element can show only a judgement that the kind has made.
    return typeof result === 'string' || result === NO_JUDGEMENT ? undefined : result;
  }

  private entriesFor(task: KindFields, further: FieldTexts | null): (text: string) => Entry {
    const key = JSON.stringify([task.kind, task.fields, further]);
    const entries = this.entries.get(key) ?? new Map<string, Entry>();
    this.entries.set(key, entries);
    return (text) => entries.get(text) ?? entries.set(text, { task, further, text }).get(text)!;
  }

  private want(entries: readonly Entry[]): void {
    this.wanted = entries;
    if (!this.running) void this.work();
    else if (!entries.includes(this.running.entry)) this.running.controller.abort();
  }

  /** An answer that has run out of time or did not start gets a second run after all others, when the computer may be less busy. */
  private get next(): Entry | undefined {
    const open = this.wanted.filter(({ verdict }) => !verdict);
    return open.find(({ hasHadRun }) => !hasHadRun) ?? open[0];
  }

  private async work(): Promise<void> {
    for (let entry = this.next; entry; entry = this.next) {
      const controller = new AbortController();
      this.running = { entry, controller };
      entry.verdict = await this.judge(entry, controller);
      if (entry.verdict) this.onVerdict(!this.next);
    }
    this.running = undefined;
  }

  /** Gives undefined if the answer needs another run. */
  private async judge(entry: Entry, controller: AbortController): Promise<Verdict | undefined> {
    let tickedAt = performance.now();
    let timeUsed = 0;
    let hasStalled = false;
    const tick = (): void => {
      const gap = performance.now() - tickedAt;
      tickedAt += gap;
      hasStalled ||= gap > STALL_TIME;
      timeUsed += Math.min(gap, STALL_TIME);
      if (timeUsed > ANSWER_TIME_LIMIT && !entry.isUnlimited) controller.abort('too-slow');
    };
    const timer = setInterval(tick, 250);
    const { signal } = controller;
    const verdict = await this.verdictOn(entry, signal);
    clearInterval(timer);
    if (signal.aborted)
      return signal.reason === 'too-slow' ? { outcome: 'unchecked', cause: 'too-slow' } : undefined;
    tick();
    const isUnchecked = verdict.outcome === 'unchecked';
    const mayBeBusy = isUnchecked ? verdict.cause === 'undecided' : verdict.isTimedOut;
    if (!mayBeBusy) return verdict;
    if (entry.hasHadRun)
      return hasStalled && !isUnchecked ? { outcome: 'unchecked', cause: 'timed-out' } : verdict;
    entry.hasHadRun = true;
    return undefined;
  }

  private async verdictOn({ task, further, text }: Entry, signal: AbortSignal): Promise<Verdict> {
    for (const each of further ? [task, withFurther(task, further)] : [task]) {
      const judgement = await this.runner.run(each, text, signal);
      if (typeof judgement === 'string') return { outcome: 'unchecked', cause: judgement };
      if (judgement.isUndecided) return { outcome: 'unchecked', cause: 'undecided' };
      if (!judgement.solved)
        return { outcome: each === task ? 'unsolved' : 'further', isTimedOut: !!judgement.isTimedOut };
    }
    return { outcome: 'solved' };
  }
}
