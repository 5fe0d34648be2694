import type { Lesson } from '@tetris-elements/formats';
import { inSlices } from '@tetris-elements/page';
import { reportOn, type Report } from './report.js';
import { readSubmission, type LeftOut, type Submission } from './submission.js';

/** The most files that are taken at once. */
export const BATCH_LIMIT = 500;

/** The files that are being read. */
interface Batch {
  readonly files: File[];
  readonly refused: LeftOut[];
  done: number;
}

const emptyBatch = (): Batch => ({ files: [], refused: [], done: 0 });

/** The files that the teacher has given, and the report on them. It knows no DOM. */
export class ResultsInbox {
  refused: readonly LeftOut[] = [];
  /** While the inbox is busy it may be of an earlier lesson, or lack files. */
  report?: Report;
  isBusy = false;
  /** The size of the last batch, if it was refused for that. */
  excess = 0;

  private lesson?: Lesson;
  /** By their content, which tells a repeated file. */
  private readonly byContent = new Map<string, Submission>();
  private listed?: readonly Submission[];
  private batch = emptyBatch();

  constructor(private readonly onChange: () => void) {}

  /** The same array for as long as none is added or removed. */
  get submissions(): readonly Submission[] {
    return (this.listed ??= [...this.byContent.values()]);
  }

  /** Of the files that are being read. */
  get progress(): { readonly done: number; readonly total: number } {
    return { done: this.batch.done, total: this.batch.files.length };
  }

  get isEmpty(): boolean {
    return !this.byContent.size && !this.refused.length && !this.batch.files.length;
  }

  holdAgainst(lesson: Lesson): void {
    this.lesson = lesson;
    void this.work();
  }

  add(files: readonly File[]): void {
    this.excess = files.length > BATCH_LIMIT ? files.length : 0;
    if (!this.excess) this.batch.files.push(...files);
    void this.work();
  }

  remove(submission: Submission): void {
    this.byContent.delete(submission.content);
    this.listed = undefined;
    void this.work();
  }

  clear(): void {
    this.byContent.clear();
    this.listed = undefined;
    this.refused = [];
    this.report = undefined;
    this.excess = 0;
    this.batch = emptyBatch();
    this.onChange();
  }

  private get isReportStale(): boolean {
    const { report, lesson, submissions } = this;
    if (!report) return submissions.length > 0;
    return report.lesson !== lesson || report.submissions !== submissions;
  }

  /** One loop does all the work, so files and edits that come meanwhile simply wait their turn. */
  private async work(): Promise<void> {
    this.onChange();
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.batch.files.length || this.isReportStale) {
      await (this.batch.files.length ? this.readNext() : this.renewReport());
      this.onChange();
    }
    this.isBusy = false;
  }

  private async readNext(): Promise<void> {
    const { batch } = this;
    const read = await readSubmission(batch.files[batch.done]!, this.byContent);
    if (batch !== this.batch) return;
    if ('cause' in read) batch.refused.push(read);
    else {
      this.byContent.set(read.content, read);
      this.listed = undefined;
    }
    if (++batch.done < batch.files.length) return;
    // Only now, or their list would be drawn again for each file.
    this.refused = [...this.refused, ...batch.refused];
    this.batch = emptyBatch();
  }

  private async renewReport(): Promise<void> {
    const report = await inSlices(reportOn(this.lesson!, this.submissions));
    if (report.submissions === this.submissions) this.report = report;
  }
}
