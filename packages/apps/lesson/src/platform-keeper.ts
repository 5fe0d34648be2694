import { seedOf } from '@tetris-elements/engine';
import { newWorkId, taskKeys, TEXT_LIMITS, type Lesson, type Work } from '@tetris-elements/formats';
import { fitFrame, readStanding, sessionOf, type Session, type Standing } from './scorm/index.js';
import type { Keeper, Kept } from './keeper.js';
import { mergeAll, PlatformCopy, type Records } from './platform-copy.js';
import { readPlatformData } from './platform-data.js';
import { platformReport } from './platform-report.js';

/**
 * Why the platform lacks what the pupil does. With `delayed` the work is safe in this browser, and with `refused` it
 * is not.
 */
export type PlatformNotice = 'missing' | 'refused' | 'delayed' | 'preview' | 'review';

/** Keeps progress in a learning platform, and a copy in the browser that only the same pupil and attempt get to see. */
export class PlatformKeeper implements Keeper {
  readonly pupil: string | null;

  /** Null also if the progress could not be read, since a write would then wipe out what the platform has. */
  private readonly session: Session | null;
  private readonly isFound: boolean;
  /** As the visit began. */
  private readonly standing: Standing | null;
  private readonly attempt: string;
  private readonly work: Work;
  /** Null if the platform names no pupil id. */
  private readonly copy: PlatformCopy | null = null;
  private readonly isIdDropped: boolean;

  private lesson?: Lesson;
  private current: string | null;
  private records: Records;
  private isOnPlatform: boolean;
  private isCopyFailing = false;

  /** @param changed Called when the records or the notice have changed of themselves, and never during a call. */
  constructor(
    page: Window,
    private readonly changed: () => void,
  ) {
    const session = sessionOf(page);
    const text = session?.get('cmi.suspend_data') ?? null;
    const data = readPlatformData(text ?? '');
    const pupilId = session?.get('cmi.core.student_id');
    this.isFound = !!session;
    this.session = text === null ? null : session;
    this.standing = this.session && readStanding(this.session);
    this.pupil = spokenName(session?.get('cmi.core.student_name') ?? '');
    this.attempt = data.attempt ?? newWorkId();
    this.work = { id: pupilId ? workIdOf(page.origin, pupilId) : this.attempt, pupil: this.pupil };
    this.current = data.current;
    this.records = data.records;
    const { score = null, status = '' } = this.standing ?? {};
    this.isIdDropped = !data.attempt && (score !== null || status === 'completed');
    this.isOnPlatform = !!data.attempt || this.isIdDropped;
    if (!this.session) return;

    const { signal } = this.session;
    const { pathname, search } = page.location;
    if (pupilId) this.copy = new PlatformCopy({ pupil: pupilId, id: this.attempt, page: pathname + search });
    this.session.addEventListener('change', () => this.noticeDelivery(), { signal });
    fitFrame(page, signal);
  }

  get notice(): PlatformNotice | null {
    if (!this.session || !this.standing) return this.isFound ? 'refused' : 'missing';
    if (this.standing.visit !== 'graded') return this.standing.visit;
    if (!this.session.isFailing) return null;
    return this.copy && !this.isCopyFailing ? 'delayed' : 'refused';
  }

  setLesson(lesson: Lesson): void {
    const before = this.lesson;
    if (!lesson.tasks.length) return;
    this.lesson = lesson;
    if (before || !this.session) return;
    // The attempt's id goes out at once, while the server has only just been reached.
    this.report();
    void this.loadCopy({ isFirst: true });
    this.copy?.watch(() => void this.loadCopy({ isFirst: false }), this.session.signal);
  }

  read(): Kept {
    return { current: this.current, records: this.records, work: this.work };
  }

  /** It refuses nothing: what the platform misses is sent again from here. */
  write({ current, records }: Kept, changedKeys: readonly string[]): readonly string[] {
    this.current = current;
    this.records = new Map([...this.records, ...records]);
    if (changedKeys.length) void this.saveCopy();
    this.report();
    return [];
  }

  /** A review may add replays and better rounds, but only where that can never raise the grade. */
  private get mayKeep(): boolean {
    const { visit, status, score } = this.standing!;
    return visit === 'graded' || (visit === 'review' && status === 'completed' && (score ?? 100) === 100);
  }

  private report(): void {
    const { session, lesson, attempt, current, records } = this;
    if (!session || !lesson || this.standing?.visit !== 'graded') return;
    const recorded = [...records].map(([task, { wording }]) => ({ task, wording }));
    const keys = taskKeys(lesson.tasks, recorded);
    session.set(platformReport({ attempt, current, records }, keys, lesson, readStanding(session)));
  }

  private async loadCopy({ isFirst }: { isFirst: boolean }): Promise<void> {
    const { copy } = this;
    if (!copy) return;
    try {
      const earlier = isFirst ? await copy.readEarlier(this.isIdDropped) : null;
      for (const records of [await copy.read(), earlier?.records ?? new Map<never, never>()])
        this.records = mergeAll(this.records, records, this.lesson!.tasks);
      if (isFirst) void this.saveCopy(earlier?.id);
    } catch {
      this.isCopyFailing = true;
    }
    this.report();
    this.changed();
  }

  private async saveCopy(takenFrom?: string): Promise<void> {
    const { copy, records, lesson, isOnPlatform, isCopyFailing } = this;
    if (!copy || !lesson || !records.size || !this.mayKeep) return;
    this.isCopyFailing = await copy.save(records, lesson.tasks, { isOnPlatform, takenFrom }).then(
      () => false,
      () => true,
    );
    if (this.isCopyFailing !== isCopyFailing) this.changed();
  }

  private noticeDelivery(): void {
    if (!this.isOnPlatform && this.lesson && this.session!.hasSentAll) {
      this.isOnPlatform = true;
      void this.saveCopy();
    }
    queueMicrotask(this.changed);
  }
}

/** The same at each computer and in each attempt, so that a pupil's hand-ins count as one pupil's. */
function workIdOf(site: string, pupilId: string): string {
  return [`${site} ${pupilId}`, `${pupilId} ${site}`].map((text) => seedOf(text).toString(36)).join('');
}

/** A platform says "Last, First". */
function spokenName(listed: string): string | null {
  const name = listed.replace(/^([^,]*),(.*)$/s, '$2 $1').replace(/\s+/g, ' ');
  return name.trim().slice(0, TEXT_LIMITS.pupil) || null;
}
