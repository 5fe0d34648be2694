import * as v from 'valibot';
import type { Lesson } from '@tetris-elements/formats';
import { LessonStore, type KeptLesson } from '../lessons/lesson-store.js';
import { readStored, writeStored } from '../storage/index.js';
import { isBlank, lessonOf, newDraft, type Draft } from './draft.js';
import { Workbook } from './workbook.js';

/** Each browser tab remembers its own lesson and task over a reload. */
const PLACE_KEY = 'tetris-elements/studio/place-1';

/** The `id` is null for a blank lesson. With `series`, it is found again after it has become a second lesson. */
const PLACE = v.object({
  id: v.nullable(v.string()),
  series: v.string(),
  selected: v.pipe(v.number(), v.integer()),
});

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
    const place = readStored('sessionStorage', PLACE_KEY, PLACE);
    if (place?.id === null) return;
    const withId = (id: string): KeptLesson | undefined => lessons.find(({ record }) => record.id === id);
    const known = place && (withId(`${place.id}-${place.series}`) ?? withId(place.id));
    this.openLesson = known ?? lessons[0] ?? this.openLesson;
    if (known) this.current.select(place.selected);
  }

  private report(cause: Cause): void {
    this.wasKept = this.store.lessons.includes(this.openLesson);
    const { id, series } = this.openLesson.record;
    const place = { id: this.wasKept ? id : null, series, selected: this.current.selected };
    // A tab that has seen no lesson yet begins with the latest one, like a new tab.
    if (this.store.lessons.length) writeStored('sessionStorage', PLACE_KEY, place);
    this.changed(cause);
  }
}
