import { inSlices } from '@tetris-elements/engine/slices';
import { isAnswerTask } from '@tetris-elements/formats';
import { randomId } from '@tetris-elements/store';
import type { PathFilter, Source } from '@tetris-elements/store/class-files';
import type { Presentation } from '@tetris-elements/ui/page';
import { Observable } from '../observable.js';
import type { Changes, ClassStore } from '../storage/index.js';
import { AnswerJudge } from './answer-judge.js';
import { answerIdOf, AnswerRunner } from './answer-runner.js';
import type { CheckedResult } from './checked-result.js';
import { readFiles } from './read-files.js';
import { furtherOf, reportsOn, type Candidates, type Report } from './report.js';
import { checkReplays, contentOf, type LeftOutFile, type Submission } from './submission.js';
import { joined, readTable, writeTable, type TableContents } from './table-file.js';

/** While answers are judged, the table takes their verdicts at this interval, in milliseconds. */
const REFRESH_INTERVAL = 500;

/** One hand-in, refused file, lesson or crash. Each is stored by itself, so that two tabs never overwrite each other. */
type Item = Partial<TableContents<Submission>>;

/** The model behind the Results tab: the files that the teacher has added, and a report for each of their lessons. */
export class ClassResults extends Observable {
  /** While `isReading` is true, they may be of earlier lessons, or lack files. */
  reports: readonly Report[] = [];
  leftOut: readonly LeftOutFile[] = [];
  readonly judge: AnswerJudge;

  /** By their names in the store. */
  private readonly items = new Map<string, Item>();
  private readonly jobs: (() => Promise<void>)[] = [];
  private candidates!: Candidates;
  private areReportsStale = false;
  /** The hand-ins that were added or chosen last. The lesson that has most of them is shown. */
  private latest = new Set<Submission>();
  private isClosed = false;
  private isWorking = false;
  /** How many of the hand-ins that are being read are done. */
  private filesProgress = { done: 0, total: 0 };
  private refreshTimer?: number | undefined;

  constructor(
    private readonly store: ClassStore,
    private readonly host: { readonly context: Presentation; readonly mayJudge: boolean },
  ) {
    super();
    const runner = new AnswerRunner({
      context: () => host.context,
      stored: () => store.settled,
      hasCrashed: (id) => [...this.items.values()].some(({ crashed }) => crashed?.includes(id)),
      noteCrash: (id) => this.addItem({ crashed: [id] }),
    });
    this.judge = new AnswerJudge(runner, (isLast) => {
      if (isLast) this.refresh();
      else this.refreshTimer ??= setTimeout(() => this.refresh(), REFRESH_INTERVAL);
    });
  }

  get isEmpty(): boolean {
    const hasFile = ({ handIns, refused }: Item): unknown => handIns?.length || refused?.length;
    return !this.jobs.length && ![...this.items.values()].some(hasFile);
  }

  get isReading(): boolean {
    return this.isWorking && (this.jobs.length > 0 || !this.isJudging);
  }

  get isJudging(): boolean {
    return this.answers.some(({ mark }) => mark === 'pending');
  }

  /** The marks are not final yet. */
  get isBusy(): boolean {
    return this.isWorking || this.isJudging;
  }

  /** It counts hand-ins while they are read, and then answers. */
  get progress(): { done: number; total: number } {
    if (this.isReading) return this.filesProgress;
    const { answers } = this;
    return { done: answers.filter(({ mark }) => mark !== 'pending').length, total: answers.length };
  }

  get shown(): Report | undefined {
    const count = ({ submissions }: Report): number =>
      submissions.filter((each) => this.latest.has(each)).length;
    return this.reports.toSorted((a, b) => count(b) - count(a))[0];
  }

  /** Without a report, that of the first lesson is shown. */
  show(report?: Report): void {
    this.latest = new Set(report?.submissions);
    this.notify();
  }

  checkAgainst(candidates: Candidates): void {
    this.candidates = candidates;
    this.refresh();
  }

  /** Runs an answer once more, also one that has crashed the tab. */
  checkAgain({ lesson }: Report, index: number, answer: string): void {
    const task = lesson.tasks[index]!;
    this.removeItems(({ crashed }) => crashed?.includes(answerIdOf(answer)));
    if (isAnswerTask(task)) this.judge.forget(task, furtherOf(lesson, index), answer);
    this.refresh();
  }

  add(sources: readonly Source[], filter?: PathFilter): void {
    if (sources.length) this.enqueue(() => this.read(sources, filter));
  }

  /** Takes the stored items at the start, and then what another tab has changed. */
  restore(changes: Changes): void {
    this.enqueue(() =>
      this.withProgress([...changes], async ([name, value]) => this.setItem(name, await readItem(value))),
    );
  }

  /** Also removes the notes on files that repeat one of them, and with the last hand-in a saved table's lessons. */
  remove(submissions: readonly Submission[]): void {
    const contents = new Set(submissions.map(({ content }) => content));
    const paths = new Set(submissions.map(({ path }) => path));
    this.removeItems(({ handIns }) => handIns?.some(({ content }) => contents.has(content)));
    this.removeItems(({ refused }) =>
      refused?.some((file) => file.cause === 'repeated' && paths.has(file.original)),
    );
    if (!this.contents.handIns.length)
      this.removeItems(({ lessons, crashed }) => lessons?.length || crashed?.length);
    void this.work();
  }

  /** Ends the work, so that no file that is still being read reaches the store. */
  close(): void {
    this.isClosed = true;
    this.judge.stop();
  }

  /** The JSON of a saved table. */
  save(): object {
    return writeTable({ ...this.contents, lessons: this.reports.map(({ lesson }) => lesson) });
  }

  private get answers(): CheckedResult[] {
    const results = this.reports.flatMap(({ rows }) => rows.flatMap((row) => row.results));
    return results.filter(({ answer }) => answer !== undefined);
  }

  private refresh(): void {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = undefined;
    this.areReportsStale = true;
    void this.work();
  }

  private get contents(): TableContents<Submission> {
    const all = joined([...this.items.values()]);
    // Two tabs may each have added the same file.
    return { ...all, handIns: [...new Map(all.handIns.map((each) => [each.content, each])).values()] };
  }

  private setItem(name: string, item: Item | undefined): void {
    if (item) this.items.set(name, item);
    else this.items.delete(name);
    this.areReportsStale = true;
  }

  private addItem(item: Item): void {
    const name = randomId();
    this.setItem(name, item);
    void this.store.put(name, writeTable(item));
  }

  private removeItems(matches: (item: Item) => unknown): void {
    for (const [name, item] of this.items) {
      if (!matches(item)) continue;
      this.setItem(name, undefined);
      void this.store.delete(name);
    }
  }

  private enqueue(job: () => Promise<void>): void {
    this.jobs.push(job);
    void this.work();
  }

  /** One loop does all the work, so files and edits that come meanwhile wait their turn. */
  private async work(): Promise<void> {
    this.notify();
    if (this.isWorking) return;
    this.isWorking = true;
    while (!this.isClosed && (this.jobs.length || this.areReportsStale)) {
      if (this.jobs.length) await this.jobs[0]!().finally(() => this.jobs.shift());
      else await this.updateReports();
    }
    this.isWorking = false;
    this.notify();
  }

  private async withProgress<Each>(
    list: readonly Each[],
    step: (each: Each) => Promise<void>,
  ): Promise<void> {
    for (const [done, each] of list.entries()) {
      if (this.isClosed) break;
      this.filesProgress = { done, total: list.length };
      this.notify();
      await step(each);
    }
    this.filesProgress = { done: 0, total: 0 };
  }

  private async read(sources: readonly Source[], filter?: PathFilter): Promise<void> {
    const files = await readFiles(sources, filter);
    const known = new Map(this.contents.handIns.map((submission) => [submission.content, submission]));
    const refused = [...files.refused];
    const added: Submission[] = [];
    const latest = new Set<Submission>();
    await this.withProgress(files.handIns, async (file) => {
      const original = known.get(contentOf(file));
      const submission = original ?? (await inSlices(checkReplays(file)));
      if (!original) added.push(submission);
      else if (!files.isTable) refused.push({ path: file.path, cause: 'repeated', original: original.path });
      known.set(submission.content, submission);
      latest.add(submission);
    });
    if (this.isClosed) return;

    // The new reason for a file, or its row, takes the place of an earlier reason.
    const paths = new Set([...files.handIns, ...refused].map(({ path }) => path));
    this.removeItems((item) => item.refused?.some(({ path }) => paths.has(path)));
    const lessons = new Set(this.contents.lessons.map((lesson) => JSON.stringify(lesson)));
    for (const lesson of files.lessons)
      if (!lessons.has(JSON.stringify(lesson))) this.addItem({ lessons: [lesson] });
    for (const id of files.crashed) if (!this.contents.crashed.includes(id)) this.addItem({ crashed: [id] });
    for (const submission of added) this.addItem({ handIns: [submission] });
    for (const file of refused) this.addItem({ refused: [file] });
    if (latest.size) this.latest = latest;
  }

  private async updateReports(): Promise<void> {
    this.areReportsStale = false;
    const { candidates, contents } = this;
    const lessons = [...candidates.lessons, ...contents.lessons];
    const { byLesson, withoutLesson } = await this.judge.lookUp((verdictsFor) =>
      inSlices(reportsOn({ ...candidates, lessons }, contents.handIns, verdictsFor)),
    );
    if (this.isClosed || !this.host.mayJudge) this.judge.stop();
    this.reports = byLesson;
    this.leftOut = [...contents.refused, ...withoutLesson];
  }
}

/** A stored value that is deleted or damaged has no item. */
async function readItem(value: unknown): Promise<Item | undefined> {
  const table = readTable(value);
  if (typeof table === 'string') return undefined;
  return { ...table, handIns: await Promise.all(table.handIns.map((file) => inSlices(checkReplays(file)))) };
}
