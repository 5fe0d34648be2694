import type { ReactiveElement } from 'lit';
import { TEXT_LIMITS, type Lesson } from '@tetris-elements/formats';
import { Translator } from '@tetris-elements/i18n';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';
import type { Coordinator } from '@tetris-elements/protocol';
import { memoryStore, type ProgressStore } from './progress/progress-store.js';
import { LocalStore, watchLocalProgress } from './progress/local-store.js';
import { PlatformStore } from './platform/platform-store.js';
import { Progress, type LessonProgress } from './progress/progress.js';
import { PENDING, type ReadResult } from './source/read-lesson.js';
import { LessonSource } from './source/lesson-source.js';
import { Tries } from './tries.js';
import { badTaskWords, problemWords } from './words.js';

const LOOSE_TEXT =
  'The lesson holds text but no <tetris-task>, so it plays the built-in course. An editor may have removed the tags.';

interface Host extends Coordinator, ReactiveElement {
  readonly label: string | null;
  readonly name: string | null;
  readonly passMark: number | null;
  readonly src: string | null;
  readonly scorm: boolean;
  readonly isTrial: boolean;
}

/** What only the element itself can do. */
export interface HostCallbacks {
  refresh(): void;
  report(code: string, message: string): void;
}

/** Which lesson is played, by whom, and how far they are. */
export class Classroom {
  reading: ReadResult = PENDING;
  /** With the name and the label that are in force. */
  lesson: Lesson = PENDING.lesson;
  progress = new Progress(new LocalStore('', ''));
  readonly source: LessonSource;
  readonly tries = new Tries();

  /** Whose progress in which lesson that is. */
  private owner?: string;
  /** An element that is being upgraded is connected too, while its attributes still arrive one by one. */
  private connection?: AbortSignal;
  private latest = this.progress.snapshot();
  private published = this.latest;
  private reportedFaults = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly callbacks: HostCallbacks,
  ) {
    this.source = new LessonSource(host, () => callbacks.refresh());
    whileConnected(host, (signal) => {
      this.connection = signal;
      this.progress.load();
      watchLocalProgress(this.reload, signal);
    });
  }

  /** The same object for as long as nothing changes. */
  get snapshot(): LessonProgress {
    const now = this.progress.snapshot();
    if (JSON.stringify(now) !== JSON.stringify(this.latest)) this.latest = now;
    return this.latest;
  }

  /** Takes up the element's attributes and children. True if the pupil or the task is another one now. */
  follow(): boolean {
    const { host, progress: before } = this;
    if (!this.connection || this.connection.aborted) return false;
    const { t, storage } = host.context;
    const { key } = before;
    const reading = this.source.read(host.src, t);
    const title = (text: string): string => text.slice(0, TEXT_LIMITS.label);
    const { name, label, tasks } = reading.lesson;
    const passMark = host.passMark ?? reading.lesson.passMark;
    this.lesson = { name: title(host.name ?? name), label: title(host.label ?? label), passMark, tasks };
    const lessonName = this.lesson.name || this.lesson.label;
    const owner = host.scorm ? 'platform' : JSON.stringify([storage, lessonName]);
    if (owner !== this.owner) this.progress = new Progress(this.keeperFor(storage, lessonName));
    this.owner = owner;
    this.progress.setLesson(this.lesson);
    if (reading !== this.reading) {
      this.reading = reading;
      this.reportFaults(reading);
    }
    return this.progress !== before || this.progress.key !== key;
  }

  /** Shows the progress, and tells the page if it has changed. */
  publish(): void {
    const { host, snapshot: detail, published } = this;
    host.requestUpdate();
    if (detail === published) return;
    this.published = detail;
    host.dispatchEvent(new CustomEvent('tetris-progress', { detail, bubbles: true, composed: true }));
  }

  private readonly reload = (): void => {
    this.progress.load();
    this.publish();
  };

  private keeperFor(storage: string, lessonName: string): ProgressStore {
    if (this.host.isTrial) return memoryStore();
    return this.host.scorm
      ? new PlatformStore(windowOf(this.host), this.reload)
      : new LocalStore(storage, lessonName);
  }

  /** Each once, however often the children change. The page's author reads them, like the other errors, in English. */
  private reportFaults({ problem, detail = '', badTasks, hasLooseText }: ReadResult): void {
    const english = new Translator();
    const known = this.reportedFaults;
    const faults = problem
      ? [`${problemWords(problem, english)} ${detail}`.trim()]
      : badTasks.map((task) => badTaskWords(task, english));
    if (hasLooseText) faults.push(LOOSE_TEXT);
    this.reportedFaults = new Set(faults);
    for (const fault of faults)
      if (!known.has(fault)) this.callbacks.report(problem ? 'invalid-lesson' : 'invalid-task', fault);
  }
}
