import type { Lesson } from '@tetris-elements/formats';
import { LessonStore, type KeptLesson } from '../lessons/lesson-store.js';
import { isBlank, lessonOf, newDraft, type Draft } from './draft.js';
import { Workbook } from './workbook.js';

/** Each browser tab remembers its own lesson and task over a reload. */
const PLACE_KEY = 'tetris-elements/studio/place-1';

/** `edit`: by the teacher in this tab. `storage`: storage was read or written. The others are caused by another tab. */
export type Cause = 'edit' | 'storage' | 'conflict' | 'deleted';

/** The kept lessons, and which of them is open. Each has a workbook, so each has its own undo. */
export class Workbooks {
  readonly store = new LessonStore((hasConflict) => this.catchUp(hasConflict));
  openLesson = this.blankLesson();

  private readonly workbooks = new WeakMap<KeptLesson, Workbook>();
  private hasReturned = false;
  private wasKept = false;
  private latestLessons: readonly Lesson[] = [];

  constructor(private readonly changed: (cause: Cause) => void) {}

  get current(): Workbook {
    const lesson = this.openLesson;
    if (!this.workbooks.has(lesson)) {
      const { draft, selected } = lesson.record;
      const workbook: Workbook = new Workbook({ draft, selected }, (isEdited) => {
        if (isEdited) this.store.save(lesson, { draft: workbook.draft, selected: workbook.selected });
        this.report('edit');
      });
      this.workbooks.set(lesson, workbook);
    }
    return this.workbooks.get(lesson)!;
  }

  /** All lessons as they are handed out, the open one first. It is the same list while none of them changes. */
  get lessons(): readonly Lesson[] {
    const others = this.store.lessons.filter((lesson) => lesson !== this.openLesson);
    const lessons = [this.current.draft, ...others.map(({ record }) => record.draft)].map(lessonOf);
    const known = this.latestLessons;
    if (lessons.length !== known.length || lessons.some((lesson, index) => lesson !== known[index]))
      this.latestLessons = lessons;
    return this.latestLessons;
  }

  open(lesson: KeptLesson): void {
    this.openLesson = lesson;
    this.current.takeUp(lesson.record.draft);
    this.report('edit');
  }

  /** Opens a lesson beside the kept ones. A blank one is kept from its first change on. */
  add(draft: Draft): void {
    const lesson = this.store.create({ draft, selected: 0 });
    if (!isBlank(draft)) this.store.save(lesson, lesson.record);
    this.open(lesson);
  }

  delete(lesson: KeptLesson): void {
    this.store.delete(lesson);
    this.open(lesson === this.openLesson ? (this.store.lessons[0] ?? this.blankLesson()) : this.openLesson);
  }

  private blankLesson(): KeptLesson {
    return this.store.create({ draft: newDraft(), selected: 0 });
  }

  private catchUp(hasConflict: boolean): void {
    if (!this.hasReturned) this.returnToPlace();
    this.current.takeUp(this.openLesson.record.draft);
    const isDeleted = this.wasKept && !this.store.lessons.includes(this.openLesson);
    this.report(hasConflict ? 'conflict' : isDeleted ? 'deleted' : 'storage');
  }

  /** A new tab begins with the lesson that was changed last. */
  private returnToPlace(): void {
    this.hasReturned = true;
    const { lessons } = this.store;
    // A file can be dropped before the lessons are loaded.
    if (this.wasKept) return;
    const { id, series, selected } = storedPlace();
    const withId = (wanted: unknown): KeptLesson | undefined =>
      lessons.find(({ record }) => record.id === wanted);
    const known = withId(`${id}-${series}`) ?? withId(id);
    if (id !== null) this.openLesson = known ?? lessons[0] ?? this.openLesson;
    if (known && Number.isInteger(selected)) this.current.select(selected as number);
  }

  private report(cause: Cause): void {
    this.wasKept = this.store.lessons.includes(this.openLesson);
    const { id, series } = this.openLesson.record;
    try {
      const place = { id: this.wasKept ? id : null, series, selected: this.current.selected };
      // A tab that has no lesson yet begins with the latest one, like a new tab.
      if (this.store.lessons.length) sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
    } catch {
      // Where storage is denied, the store says so.
    }
    this.changed(cause);
  }
}

/** The `id` is null for a blank lesson. */
function storedPlace(): { id?: unknown; series?: unknown; selected?: unknown } {
  try {
    return Object(JSON.parse(sessionStorage.getItem(PLACE_KEY)!));
  } catch {
    return {};
  }
}
