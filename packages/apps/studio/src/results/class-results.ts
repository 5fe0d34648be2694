import { inSlices } from '@tetris-elements/engine/slices';
import { randomId } from '@tetris-elements/store';
import type { Source } from '@tetris-elements/store/class-files';
import { Observable } from '../observable.js';
import type { Changes, ClassStore } from '../storage/index.js';
import { readFiles } from './read-files.js';
import { reportsOn, type Candidates, type Report } from './report.js';
import { checkReplays, contentOf, type LeftOutFile, type Submission } from './submission.js';
import { joined, readTable, writeTable, type TableContents } from './table-file.js';

/** One hand-in, refused file or lesson. Each is stored by itself, so that two tabs never overwrite each other. */
type Item = Partial<TableContents<Submission>>;

/** The model behind the Results tab: the files that the teacher has added, and a report for each of their lessons. */
export class ClassResults extends Observable {
  /** While `isBusy` is true, they may be of earlier lessons, or lack files. */
  reports: readonly Report[] = [];
  leftOut: readonly LeftOutFile[] = [];
  isBusy = false;
  /** How many of the hand-ins that are being checked are done. */
  progress = { done: 0, total: 0 };

  /** By their names in the store. */
  private readonly items = new Map<string, Item>();
  private readonly jobs: (() => Promise<void>)[] = [];
  private candidates!: Candidates;
  private areReportsStale = false;
  /** The hand-ins that were added or chosen last. The lesson that has most of them is shown. */
  private latest = new Set<Submission>();
  private isClosed = false;

  constructor(private readonly store: ClassStore) {
    super();
  }

  get isEmpty(): boolean {
    return !this.jobs.length && [...this.items.values()].every(({ lessons }) => lessons?.length);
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
    this.areReportsStale = true;
    void this.work();
  }

  add(sources: readonly Source[]): void {
    if (sources.length) this.enqueue(() => this.read(sources));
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
    if (!this.contents.handIns.length) this.removeItems(({ lessons }) => lessons?.length);
    void this.work();
  }

  /** Ends the work, so that no file that is still being read reaches the store. */
  close(): void {
    this.isClosed = true;
  }

  /** The JSON of a saved table. */
  save(): object {
    return writeTable({ ...this.contents, lessons: this.reports.map(({ lesson }) => lesson) });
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
    if (this.isBusy) return;
    this.isBusy = true;
    while (!this.isClosed && (this.jobs.length || this.areReportsStale)) {
      if (this.jobs.length) await this.jobs[0]!().finally(() => this.jobs.shift());
      else await this.updateReports();
    }
    this.isBusy = false;
    this.notify();
  }

  private async withProgress<Each>(
    list: readonly Each[],
    step: (each: Each) => Promise<void>,
  ): Promise<void> {
    for (const [done, each] of list.entries()) {
      if (this.isClosed) break;
      this.progress = { done, total: list.length };
      this.notify();
      await step(each);
    }
    this.progress = { done: 0, total: 0 };
  }

  private async read(sources: readonly Source[]): Promise<void> {
    const files = await readFiles(sources);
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
    for (const submission of added) this.addItem({ handIns: [submission] });
    for (const file of refused) this.addItem({ refused: [file] });
    if (latest.size) this.latest = latest;
  }

  private async updateReports(): Promise<void> {
    this.areReportsStale = false;
    const { candidates, contents } = this;
    const lessons = [...candidates.lessons, ...contents.lessons];
    const { byLesson, withoutLesson } = await inSlices(
      reportsOn({ ...candidates, lessons }, contents.handIns),
    );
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
