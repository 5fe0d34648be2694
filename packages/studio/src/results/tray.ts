import type { Lesson } from '@tetris-elements/formats';
import { inSlices } from '@tetris-elements/page';
import { reportOn, type Report } from './report.js';
import { readSubmission, type LeftOut, type Submission } from './submission.js';

/** The most files that are taken at once. */
export const BATCH_LIMIT = 500;

/** The files that the teacher has given, and the report on them. It knows no DOM. */
export class HandInTray {
  submissions: readonly Submission[] = [];
  refused: readonly LeftOut[] = [];
  /** While the tray is busy it may be of an earlier lesson, or lack files. */
  report?: Report;
  isBusy = false;
  /** The size of the last batch, if it was refused for that. */
  excess = 0;

  private lesson?: Lesson;
  private batch: { readonly files: File[]; done: number } = { files: [], done: 0 };

  constructor(private readonly onChange: () => void) {}

  /** Of the files that are being read. */
  get progress(): { readonly done: number; readonly total: number } {
    return { done: this.batch.done, total: this.batch.files.length };
  }

  get isEmpty(): boolean {
    return !this.submissions.length && !this.refused.length && !this.batch.files.length;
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
    this.submissions = this.submissions.filter((other) => other !== submission);
    void this.work();
  }

  clear(): void {
    this.submissions = [];
    this.refused = [];
    this.report = undefined;
    this.excess = 0;
    this.batch = { files: [], done: 0 };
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
    const read = await readSubmission(batch.files[batch.done]!, this.submissions);
    if (batch !== this.batch) return;
    if ('cause' in read) this.refused = [...this.refused, read];
    else this.submissions = [...this.submissions, read];
    if (++batch.done === batch.files.length) this.batch = { files: [], done: 0 };
  }

  private async renewReport(): Promise<void> {
    const report = await inSlices(reportOn(this.lesson!, this.submissions));
    if (report.submissions === this.submissions) this.report = report;
  }
}
