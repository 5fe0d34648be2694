import type { Source } from '@tetris-elements/store/class-files';
import { inSlices } from '@tetris-elements/engine/slices';
import { readBatch } from './batch.js';
import { itemOf, TableItems, type Item, type ItemStore } from './items.js';
import { reportsOn, type Candidates, type Report } from './report.js';
import { checkReplays, contentOf, type LeftOut, type Refused, type Submission } from './submission.js';
import { NO_CONTENTS, readTable, writeTable } from './table-file.js';

/** The files that the teacher has given, and a report for each lesson that they belong to. It knows no DOM. */
export class ResultsInbox {
  /** While the inbox is busy they may be of earlier lessons, or lack files. */
  reports: readonly Report[] = [];
  leftOut: readonly LeftOut[] = [];
  isBusy = false;
  /** Of the hand-ins that are being checked. */
  progress = { done: 0, total: 0 };

  private readonly items: TableItems;
  private readonly jobs: (() => Promise<void>)[] = [];
  private candidates?: Candidates;
  private reported?: readonly unknown[];
  /** The lesson that has most of these is on show. */
  private ofInterest = new Set<Submission>();
  private isClosed = false;

  constructor(
    store: ItemStore,
    private readonly onChange: () => void,
  ) {
    this.items = new TableItems(store);
  }

  get isEmpty(): boolean {
    const { submissions, refused } = this.items.lists;
    return !submissions.length && !refused.length && !this.jobs.length;
  }

  get shown(): Report | undefined {
    const interest = ({ submissions }: Report): number =>
      submissions.filter((submission) => this.ofInterest.has(submission)).length;
    return this.reports.toSorted((a, b) => interest(b) - interest(a))[0];
  }

  /** Without a report, that of the first lesson is shown. */
  show(report?: Report): void {
    this.ofInterest = new Set(report?.submissions);
    this.onChange();
  }

  checkAgainst(candidates: Candidates): void {
    this.candidates = candidates;
    void this.work();
  }

  add(sources: readonly Source[]): void {
    if (sources.length) this.enqueue(() => this.read(sources));
  }

  /** Takes the stored items at the start, and then what another tab has changed. */
  restore(changes: ReadonlyMap<string, unknown>): void {
    this.enqueue(async () => {
      const items = new Map<string, Item | undefined>();
      await this.counting([...changes], async ([name, value]) => void items.set(name, await itemIn(value)));
      for (const [name, item] of items) this.items.follow(name, item);
    });
  }

  remove(submissions: readonly Submission[]): void {
    const contents = new Set(submissions.map(contentOf));
    const paths = new Set(submissions.map(({ path }) => path));
    const repeatsOne = (file: Refused): boolean => file.cause === 'repeated' && paths.has(file.original);
    this.items.remove((item) =>
      'content' in item ? contents.has(item.content) : 'refused' in item && repeatsOne(item.refused),
    );
    if (!this.items.lists.submissions.length) this.items.remove((item) => 'lesson' in item);
    void this.work();
  }

  /** Ends the work, so that no file that is still being read reaches the store. */
  close(): void {
    this.isClosed = true;
  }

  /** The JSON of a saved table. */
  save(): object {
    const { submissions, refused } = this.items.lists;
    return writeTable({ lessons: this.reports.map(({ lesson }) => lesson), handIns: submissions, refused });
  }

  private enqueue(job: () => Promise<void>): void {
    this.jobs.push(job);
    void this.work();
  }

  /** One loop does all the work, so files and edits that come meanwhile wait their turn. */
  private async work(): Promise<void> {
    this.onChange();
    if (this.isBusy) return;
    this.isBusy = true;
    while (!this.isClosed && (this.jobs.length || this.areReportsStale)) {
      if (this.jobs.length) await this.jobs[0]!().finally(() => this.jobs.shift());
      else await this.renewReports();
    }
    this.isBusy = false;
    this.onChange();
  }

  private async counting<Each>(list: readonly Each[], step: (each: Each) => Promise<void>): Promise<void> {
    for (const [done, each] of list.entries()) {
      if (this.isClosed) break;
      this.progress = { done, total: list.length };
      this.onChange();
      await step(each);
    }
    this.progress = { done: 0, total: 0 };
  }

  private async read(sources: readonly Source[]): Promise<void> {
    const { items } = this;
    const batch = await readBatch(sources);
    const known = new Map(items.lists.submissions.map((submission) => [contentOf(submission), submission]));
    const refused = [...batch.refused];
    const added: Submission[] = [];
    const given = new Set<Submission>();
    await this.counting(batch.handIns, async (received) => {
      const content = contentOf(received);
      const original = known.get(content);
      if (!original) added.push(await inSlices(checkReplays(received)));
      else if (!batch.isTable)
        refused.push({ path: received.path, cause: 'repeated', original: original.path });
      known.set(content, original ?? added.at(-1)!);
      given.add(known.get(content)!);
    });
    if (this.isClosed) return;

    // The new reason for a file, or its row, takes the place of an earlier reason.
    const paths = new Set([...batch.handIns, ...refused].map(({ path }) => path));
    items.remove((item) => 'refused' in item && paths.has(item.refused.path));
    const lessons = new Set(items.lists.lessons.map((lesson) => JSON.stringify(lesson)));
    for (const lesson of batch.lessons) if (!lessons.has(JSON.stringify(lesson))) items.add({ lesson });
    for (const submission of added) items.add(itemOf(submission));
    for (const file of refused) items.add({ refused: file });
    if (given.size) this.ofInterest = given;
  }

  private get areReportsStale(): boolean {
    const [candidates, lists] = this.reported ?? [];
    return candidates !== this.candidates || (!!this.candidates && lists !== this.items.lists);
  }

  private async renewReports(): Promise<void> {
    const { lists } = this.items;
    const { lessons, course } = this.candidates!;
    this.reported = [this.candidates, lists];
    const all = [...lessons, ...lists.lessons];
    const { byLesson, withoutLesson } = await inSlices(
      reportsOn({ lessons: all, course }, lists.submissions),
    );
    this.reports = byLesson;
    this.leftOut = [...lists.refused, ...withoutLesson];
  }
}

/** A stored value that is damaged has no item. */
async function itemIn(value: unknown): Promise<Item | undefined> {
  const read = readTable(value);
  const { handIns, refused, lessons } = typeof read === 'string' ? NO_CONTENTS : read;
  if (handIns[0]) return itemOf(await inSlices(checkReplays(handIns[0])));
  return refused[0] ? { refused: refused[0] } : lessons[0] && { lesson: lessons[0] };
}
