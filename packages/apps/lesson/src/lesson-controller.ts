import type { ReactiveController, ReactiveElement } from 'lit';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { Translator } from '@tetris-elements/i18n';
import { emit, windowOf, type Presentation } from '@tetris-elements/ui/page';
import { PlatformStore } from './platform/platform-store.js';
import { LocalStore } from './progress/local-store.js';
import { memoryStore } from './progress/progress-store.js';
import { Progress } from './progress/progress.js';
import { snapshotOf, type LessonProgress } from './progress/snapshot.js';
import { watchLocalProgress } from './progress/watch.js';
import type { LessonSource } from './source/lesson-source.js';
import { badTaskText, lessonProblemText, missingKindText } from './source/messages.js';
import { LOADING, type ReadResult } from './source/read-lesson.js';

const TEXT_WITHOUT_TASKS =
  'The lesson holds text but no <tetris-task>, so it plays the built-in course. An editor may have removed the tags.';

interface Host extends ReactiveElement {
  readonly context: Presentation;
  readonly label: string | null;
  readonly name: string | null;
  readonly passMark: number | null;
  readonly src: string | null;
  readonly course: string;
  readonly scorm: boolean;
  readonly isTrial: boolean;
}

/** Joins a lesson's tasks with the pupil's progress, and chooses where that is stored. It does not use the game. */
export class LessonController implements ReactiveController {
  readResult = LOADING;
  /** The kinds that the tasks need and that are not defined. It is null while a script may still define them. */
  missingKinds: readonly string[] | null = [];
  progress = new Progress(memoryStore());
  /** The store of `progress`, if that is a learning platform. */
  platform: PlatformStore | null = null;

  /** Names the store and the lesson in it. When it changes, `progress` is replaced. */
  private storeKey?: string;
  /** `isConnected` would not do: it is true during an upgrade too, while the attributes still arrive one by one. */
  private connection?: AbortController;
  private latest = snapshotOf(this.progress);
  private published = this.latest;
  private pupil = { generation: 0, isLocked: false };
  private reportedErrors = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly source: LessonSource,
    private readonly report: (code: string, message: string) => void,
    private readonly onPupilChange: (wasLocked: boolean) => void,
  ) {
    host.addController(this);
  }

  /** The same object for as long as nothing changes. */
  get snapshot(): LessonProgress {
    const now = snapshotOf(this.progress);
    if (JSON.stringify(now) !== JSON.stringify(this.latest)) this.latest = now;
    return this.latest;
  }

  hostConnected(): void {
    this.connection = new AbortController();
    this.progress.load();
    watchLocalProgress(this.reload, this.connection.signal, () => this.progress);
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.connection = undefined;
    this.progress.pupils?.stopTimer();
  }

  /** Reads the element's attributes and tasks again. Returns true if that has changed the pupil or the current task. */
  sync(): boolean {
    const { host, progress: before } = this;
    if (!this.connection) return false;
    const { key } = before;
    const result = this.source.read(host.src, host.course, host.context.t);
    const name = (host.name ?? result.lesson.name).slice(0, TEXT_LIMITS.label);
    const label = (host.label ?? result.lesson.label).slice(0, TEXT_LIMITS.label);
    const passMark = host.passMark ?? result.lesson.passMark;
    this.chooseStore(name || label);
    this.progress.setLesson({ name, label, passMark, tasks: result.lesson.tasks });
    this.readResult = result;
    this.missingKinds = this.source.missingKinds;
    this.reportErrors(result);
    return this.progress !== before || this.progress.key !== key;
  }

  /** Renders the host again, and sends `tetris-progress` if the progress has changed. */
  publish(): void {
    this.followPupil();
    const { host, snapshot: detail, published } = this;
    host.requestUpdate();
    if (detail === published) return;
    this.published = detail;
    emit(host, 'tetris-progress', detail);
  }

  /** Reads the stored progress again. */
  readonly reload = (): void => {
    this.progress.load();
    this.publish();
  };

  /** Begins new work for a script that doesn't wait for the pupil to sign in. The stored work is kept. */
  unlock(): void {
    const { progress } = this;
    const { current } = progress;
    if (!progress.isLocked) return;
    progress.pupils!.begin();
    progress.goTo(current);
    this.publish();
  }

  private followPupil(): void {
    const { pupil: before } = this;
    const { generation, isLocked } = this.progress;
    this.pupil = { generation, isLocked };
    if (generation !== before.generation) this.onPupilChange(before.isLocked);
  }

  private chooseStore(lessonName: string): void {
    const { scorm, isTrial, context } = this.host;
    const storeKey = scorm ? 'platform' : JSON.stringify([context.storage, lessonName]);
    if (storeKey === this.storeKey) return;
    this.storeKey = storeKey;
    this.platform = scorm && !isTrial ? new PlatformStore(windowOf(this.host), this.reload) : null;
    const store = isTrial ? memoryStore() : (this.platform ?? new LocalStore(context.storage, lessonName));
    this.progress.pupils?.stopTimer();
    this.progress = new Progress(store);
  }

  /** Reports each error once, however often the tasks change. Like all errors for the page's author, they are in English. */
  private reportErrors({ problem, detail = '', badTasks, hasTextWithoutTasks }: ReadResult): void {
    const english = new Translator();
    const known = this.reportedErrors;
    const messages = problem
      ? [`${lessonProblemText(problem, english)} ${detail}`.trim()]
      : badTasks.map((task) => `${badTaskText(task, english)} ${task.error ?? ''}`.trim());
    if (hasTextWithoutTasks) messages.push(TEXT_WITHOUT_TASKS);
    const missing = this.missingKinds?.map((kind) => missingKindText(kind, english)) ?? [];
    this.reportedErrors = new Set([...messages, ...missing]);
    const code =
      problem === 'missing-course' ? 'missing-script' : problem ? 'invalid-lesson' : 'invalid-task';
    for (const message of this.reportedErrors)
      if (!known.has(message)) this.report(missing.includes(message) ? 'missing-script' : code, message);
  }
}
