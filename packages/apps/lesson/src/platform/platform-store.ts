import { seedOf } from '@tetris-elements/engine';
import {
  isAnswerTask,
  NO_RECORD,
  TEXT_LIMITS,
  type Draft,
  type Lesson,
  type TaskRecord,
  type Work,
} from '@tetris-elements/formats';
import { randomId } from '@tetris-elements/store';
import { keysOf } from '../progress/match-records.js';
import type { ProgressStore, Records, StoredProgress } from '../progress/progress-store.js';
import { readAttemptInfo, type AttemptInfo } from './attempt-info.js';
import { BrowserCopy, mergeAll } from './browser-copy.js';
import { DraftStore } from './draft-store.js';
import { fitFrame } from './frame.js';
import { progressValues } from './report.js';
import { sessionOf, type ScormSession } from './session.js';
import { readSuspendData } from './suspend-data.js';
import { readLostSolutions } from './task-values.js';

/**
 * Why the platform lacks what the pupil does. With `delayed` the work is safe in this browser, and with `refused` it
 * is not. With `no-drafts` the platform gets the results, but nothing keeps what the pupil types.
 */
export type PlatformProblem = 'missing' | 'refused' | 'delayed' | 'no-drafts' | 'preview' | 'review';

/** Stores progress in a learning platform, and a copy in the browser that only the same pupil and attempt get to see. */
export class PlatformStore implements ProgressStore {
  /** The pupil's name, if the platform gives one. */
  readonly pupil: string | null;
  /** True until the browser's copy and the drafts have been read. */
  isLoading = false;

  /** Null also if the progress could not be read, since a write would then overwrite what the platform has. */
  private readonly session: ScormSession | null;
  private readonly isFound: boolean;
  private readonly mode?: AttemptInfo['mode'];
  private readonly attempt: string;
  private readonly work: Work;
  /** Both are null if the platform names no pupil id. */
  private readonly copy: BrowserCopy | null = null;
  private readonly drafts: DraftStore | null = null;
  /** Whether the platform has dropped the attempt's id and kept its grade. */
  private readonly isIdDropped: boolean;

  private lesson?: Lesson;
  private current: string | null;
  private records: Records;
  /** The records that came from the platform or the copy, without what was played in this session. */
  private loadedRecords: Records;
  private isOnPlatform: boolean;
  private isCopyFailing = false;

  /** @param onChange Called when the records or the problem have changed, but never during a call of a method. */
  constructor(
    page: Window,
    private readonly onChange: () => void,
  ) {
    const session = sessionOf(page);
    const text = session?.get('cmi.suspend_data') ?? null;
    const data = readSuspendData(text ?? '');
    const pupilId = session?.get('cmi.core.student_id');
    this.isFound = !!session;
    this.session = text === null ? null : session;
    this.pupil = firstNameFirst(session?.get('cmi.core.student_name') ?? '');
    this.attempt = data.attempt ?? randomId();
    this.work = { id: pupilId ? workIdOf(page.origin, pupilId) : this.attempt, pupil: this.pupil };
    this.current = data.current;
    this.records = this.loadedRecords = data.records;
    const { mode, score = null, status = '' } = this.session ? readAttemptInfo(this.session) : {};
    this.mode = mode;
    this.isIdDropped = !data.attempt && (score !== null || status === 'completed');
    this.isOnPlatform = !!data.attempt || this.isIdDropped;
    if (!this.session) return;

    const { signal } = this.session;
    const { pathname, search } = page.location;
    if (pupilId) {
      this.copy = new BrowserCopy({ pupil: pupilId, id: this.attempt, page: pathname + search });
      this.drafts = new DraftStore({ pupil: pupilId, attempt: this.attempt }, onChange);
    }
    this.session.addEventListener('change', () => this.handleSessionChange(), { signal });
    fitFrame(page, signal);
  }

  get problem(): PlatformProblem | null {
    if (!this.session || !this.mode) return this.isFound ? 'refused' : 'missing';
    if (this.mode === 'preview') return this.mode;
    const losesDrafts = !!this.lesson?.tasks.some(isAnswerTask) && (this.drafts?.isFailing ?? true);
    if (this.mode === 'graded' && this.session.isFailing)
      return this.copy && !this.isCopyFailing && !losesDrafts ? 'delayed' : 'refused';
    if (losesDrafts) return 'no-drafts';
    return this.mode === 'review' ? this.mode : null;
  }

  setLesson(lesson: Lesson): void {
    const { session, records, lesson: before } = this;
    if (!lesson.tasks.length) return;
    this.lesson = lesson;
    if (before || !session) return;
    const lostSolutions = readLostSolutions(session, keysOf(lesson.tasks, records), records);
    this.addLoaded(lostSolutions);
    // The attempt's id goes out at once, while the server has only just been reached.
    this.report();
    this.isLoading = !!this.copy;
    void this.useCopy(async (copy) => {
      await this.drafts!.open(session.signal);
      await this.openCopy(copy, lostSolutions).finally(() => (this.isLoading = false));
    });
    const reload = async (copy: BrowserCopy): Promise<void> => this.addLoaded(await copy.read());
    this.copy?.watch(() => void this.useCopy(reload), session.signal);
  }

  read(): StoredProgress {
    const { current, records, work } = this;
    return { current, records: this.drafts?.addTo(records, this.lessonName) ?? records, work };
  }

  /** It never fails: what does not reach the platform is sent again from here. */
  write({ current, records }: StoredProgress, changedKeys: readonly string[]): readonly string[] {
    const hasMoved = current !== this.current;
    const hasResult = changedKeys.some((key) => hasOtherResult(records.get(key)!, this.records.get(key)));
    this.current = current;
    this.records = new Map([...this.records, ...records]);
    for (const key of changedKeys) this.saveDraft(key);
    // A commit blocks the page, so typing alone causes none.
    if (hasResult) void this.saveCopy();
    if (hasResult || hasMoved) this.report();
    return [];
  }

  writeDraft(key: string, draft: Draft): boolean {
    const record = this.records.get(key);
    if (!record) return false;
    this.records = new Map(this.records).set(key, { ...record, draft });
    this.saveDraft(key);
    return true;
  }

  private saveDraft(key: string): void {
    if (this.mode !== 'preview') this.drafts?.save(this.lessonName, key, this.records.get(key)!);
  }

  private get lessonName(): string {
    return this.lesson ? this.lesson.name || this.lesson.label : '';
  }

  /** A review may add replays and better rounds to the copy, but only where that can never raise the grade. */
  private get maySaveCopy(): boolean {
    if (this.mode !== 'review') return this.mode === 'graded';
    const { status, score } = readAttemptInfo(this.session!);
    return status === 'completed' && (score ?? 100) === 100;
  }

  /**
   * Play in a review does not count. But a closed attempt's score may be lower than its graded work, as after another
   * computer has overwritten it, and then the review corrects it.
   */
  private report(): void {
    const { session, lesson, mode, attempt, current } = this;
    if (!session || !lesson || mode === 'preview') return;
    const records = withResults(mode === 'graded' ? this.records : this.loadedRecords);
    const values = progressValues(session, lesson, keysOf(lesson.tasks, records), {
      attempt,
      current,
      records,
    });
    const raisesScore = Number(values['cmi.core.score.raw']) > (readAttemptInfo(session).score ?? 100);
    if (mode === 'graded' || raisesScore) session.set(values);
  }

  private addLoaded(records: Records): void {
    const { tasks } = this.lesson!;
    this.records = mergeAll(this.records, records, tasks);
    this.loadedRecords = mergeAll(this.loadedRecords, records, tasks);
  }

  /** Reads from the copy, if there is one, and passes on what that has added. */
  private async useCopy(read: (copy: BrowserCopy) => Promise<void>): Promise<void> {
    if (!this.copy) return;
    await read(this.copy).catch(() => (this.isCopyFailing = true));
    this.report();
    this.onChange();
  }

  /**
   * This attempt's work is under another id if its id never reached the platform, or if the platform has dropped it.
   * Two computers that began the attempt at once have two ids too. That looks like an older attempt, so then only the
   * records of the lost solutions are taken.
   */
  private async openCopy(copy: BrowserCopy, lostSolutions: Records): Promise<void> {
    const earlier = await copy.readEarlier();
    const isSameAttempt = !!earlier && (this.isIdDropped || !earlier.isOnPlatform);
    this.addLoaded(await copy.read());
    this.addLoaded(
      new Map([...(earlier?.records ?? [])].filter(([key]) => isSameAttempt || lostSolutions.has(key))),
    );
    void this.saveCopy(isSameAttempt ? earlier.id : undefined);
  }

  private async saveCopy(takenFrom?: string): Promise<void> {
    const { copy, lesson, isOnPlatform, isCopyFailing } = this;
    const records = withResults(this.records);
    if (!copy || !lesson || !records.size || !this.maySaveCopy) return;
    this.isCopyFailing = await copy.save(records, lesson.tasks, { isOnPlatform, takenFrom }).then(
      () => false,
      () => true,
    );
    if (this.isCopyFailing !== isCopyFailing) this.onChange();
  }

  private handleSessionChange(): void {
    if (!this.isOnPlatform && this.lesson && this.session!.hasSentAll) {
      this.isOnPlatform = true;
      void this.saveCopy();
    }
    queueMicrotask(this.onChange);
  }
}

/** A task that has only a draft counts as not tried. */
function withResults(records: Records): Records {
  return new Map([...records].filter(([, record]) => isTried(record)));
}

function isTried({ solved, attempts, hints, sawSolution }: TaskRecord): boolean {
  return solved || attempts > 0 || hints > 0 || sawSolution;
}

function hasOtherResult(record: TaskRecord, before = NO_RECORD): boolean {
  const names = Object.keys(record) as (keyof TaskRecord)[];
  return isTried(record) && names.some((name) => name !== 'draft' && record[name] !== before[name]);
}

/** The id is the same at each computer and in each attempt, so that a pupil's hand-ins count as one pupil's. */
function workIdOf(site: string, pupilId: string): string {
  return [`${site} ${pupilId}`, `${pupilId} ${site}`].map((text) => seedOf(text).toString(36)).join('');
}

/** A platform gives a name as "Last, First". */
function firstNameFirst(listed: string): string | null {
  const name = listed.replace(/^([^,]*),(.*)$/s, '$2 $1').replace(/\s+/g, ' ');
  return name.trim().slice(0, TEXT_LIMITS.pupil) || null;
}
