import { isPuzzle, type TaskRound } from '@tetris-elements/formats';
import { nextTask } from '@tetris-elements/engine/slices';
import { answerTo, keyOf, knownAnswer, type Answer } from '../answers.js';
import { Redraw } from '../redraw.js';
import { check, isFlaw, type DraftTask, type Flaw } from './draft.js';

export type Verdict =
  | Answer
  | { readonly status: 'flawed'; readonly cause: Flaw }
  | { readonly status: 'checking' | 'tournament' | 'unseeded' };

/** Solves the lesson's puzzles one by one in the background. */
export class Verdicts {
  private search?: { readonly key: string; readonly stop: AbortController };
  /** The tasks that are still to come, with the next one last. */
  private waiting: DraftTask[] = [];
  private wanted: readonly DraftTask[] = [];
  private readonly redraw: Redraw;

  constructor(changed: () => void) {
    this.redraw = new Redraw(changed);
  }

  on(draft: DraftTask): Verdict {
    const task = check(draft);
    if (isFlaw(task)) return { status: 'flawed', cause: task };
    if (!isPuzzle(task)) return { status: task.seed === null ? 'unseeded' : 'tournament' };
    return knownAnswer(task) ?? { status: 'checking' };
  }

  /** Works through these tasks in their order, and drops a search for any other. The first answer shows at once. */
  want(tasks: readonly DraftTask[]): void {
    this.wanted = tasks;
    this.waiting = tasks.toReversed();
    this.searchNext();
  }

  private searchNext(): void {
    const { waiting } = this;
    while (waiting.length && this.on(waiting.at(-1)!).status !== 'checking') waiting.pop();
    const task = waiting.length ? (check(waiting.at(-1)!) as TaskRound) : undefined;
    if (task && keyOf(task) === this.search?.key) return;
    this.search?.stop.abort();
    this.search = undefined;
    if (!task) return;
    this.search = { key: keyOf(task), stop: new AbortController() };
    void this.answer(task, this.search.stop.signal);
  }

  private async answer(task: TaskRound, signal: AbortSignal): Promise<void> {
    // Or a run of easy puzzles, each solved within one slice, would hold up the page.
    await nextTask();
    try {
      await answerTo(task, signal);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    const isFirst = this.waiting.length === this.wanted.length;
    this.searchNext();
    if (isFirst || !this.search) this.redraw.now();
    else this.redraw.soon(this.wanted.length);
  }
}
