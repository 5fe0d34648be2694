import type { ReactiveElement } from 'lit';
import { isAnswerTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { selfAndAncestors, whileConnected } from '@tetris-elements/ui/page';
import { course } from '../course/index.js';
import { registry, type Course } from '../kinds/registry.js';
import { checkKinds } from './check-kinds.js';
import { PageLoad } from './page-load.js';
import { LOADING, readElements, readUrl, readValue, type ReadResult } from './read-lesson.js';
import { isOutsideLesson, ownText, outsideTasks, taskElementsOf } from './task-markup.js';

const EVERY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

const MISSING_COURSE: ReadResult = { ...LOADING, problem: 'missing-course' };

/** Finds a lesson's tasks: in a value that was given, else at a URL, else in the page, else in the course. */
export class LessonSource {
  private given?: { readonly value: unknown; readonly result: ReadResult };
  private fetched?: { readonly url: string; readonly download: AbortController; result: ReadResult };
  private course?: { readonly make: Course; readonly t: Translator; readonly result: ReadResult };
  private checked?: { readonly found: ReadResult; readonly result: ReadResult };
  private readonly pageLoad: PageLoad;
  /** Undefined while the children have to be read again, and null if none is a task. */
  private children?: ReadResult | null;
  private hasTextWithoutTasks = false;
  private parserIsDone = false;
  private outsideTasksChanged = false;
  private readonly observer = new MutationObserver(() => this.handleChildrenChange());

  constructor(
    private readonly host: ReactiveElement,
    private readonly onChange: () => void,
  ) {
    this.pageLoad = new PageLoad(host, onChange);
    whileConnected(host, (signal) => {
      this.children = this.checked = undefined;
      registry.changes.addEventListener('change', () => this.handleDefinition(), { signal });
      this.observer.observe(host, EVERY_CHANGE);
      outsideTasks.addEventListener('change', () => this.handleOutsideTask(), { signal });
      host.ownerDocument.addEventListener('readystatechange', () => this.flush(), { signal });
      signal.addEventListener('abort', () => {
        this.observer.disconnect();
        // An unfinished download has a timer. It begins again if the lesson comes back.
        if (this.fetched?.result === LOADING) void this.fetch(null);
      });
    });
  }

  get value(): unknown {
    return this.given?.value ?? null;
  }

  set value(value: unknown) {
    this.given = value === null || value === undefined ? undefined : { value, result: readValue(value) };
    this.onChange();
  }

  /** Returns the same object for as long as nothing changes. */
  read(url: string | null, courseName: string, t: Translator): ReadResult {
    const wantedUrl = this.given ? null : url;
    if (wantedUrl !== (this.fetched?.url ?? null)) void this.fetch(wantedUrl);
    const found =
      this.given?.result ?? this.fetched?.result ?? this.readChildren() ?? this.readCourse(courseName, t);
    if (found !== this.checked?.found) this.checked = { found, result: checkKinds(found) };
    return this.checked.result;
  }

  /** The kinds that the tasks need and that no script has defined, with their elements. It is null while such a script may still arrive. */
  get missingKinds(): string[] | null {
    const tasks = this.checked?.result.lesson.tasks.filter(isAnswerTask) ?? [];
    const kinds = [...new Set(tasks.map(({ kind }) => kind))].filter(
      (kind) => !customElements.get(registry.kinds.get(kind)?.element ?? ''),
    );
    if (kinds.length) this.pageLoad.watch();
    return kinds.length && !this.pageLoad.isDone ? null : kinds;
  }

  /** Applies pending changes at once. A script that uses the lesson expects the tasks that it has just changed or that precede it. */
  flush(): void {
    const waited = !this.parserIsDone;
    this.parserIsDone = true;
    if (this.observer.takeRecords().length || waited || this.outsideTasksChanged) this.handleChildrenChange();
  }

  private handleDefinition(): void {
    this.checked = undefined;
    this.handleChildrenChange();
  }

  /** Many tasks may be added at once, and are then read only once. */
  private handleOutsideTask(): void {
    this.outsideTasksChanged = true;
    queueMicrotask(() => this.outsideTasksChanged && this.handleChildrenChange());
  }

  private handleChildrenChange(): void {
    this.outsideTasksChanged = false;
    this.children = undefined;
    this.onChange();
  }

  private async fetch(url: string | null): Promise<void> {
    this.fetched?.download.abort();
    this.fetched = undefined;
    if (url === null) return;
    const fetched = (this.fetched = { url, download: new AbortController(), result: LOADING });
    fetched.result = await readUrl(url, fetched.download);
    this.onChange();
  }

  private readChildren(): ReadResult | null {
    const { host } = this;
    // Where the tag was defined first, the element is connected before the parser has reached its children.
    // One that is closed without a task waits for the whole page, as its tasks may follow it.
    this.parserIsDone ||=
      host.ownerDocument.readyState !== 'loading' ||
      (selfAndAncestors(host).some(({ nextSibling }) => nextSibling) && !!host.querySelector('tetris-task'));
    if (!this.parserIsDone) return LOADING;
    if (this.children === undefined) this.children = this.readPage();
    return this.children;
  }

  private readPage(): ReadResult | null {
    const tasks = taskElementsOf(this.host);
    for (const task of tasks.filter(isOutsideLesson)) this.observer.observe(task, EVERY_CHANGE);
    if (tasks.length) return readElements(tasks);
    const text = ownText(this.host).trim();
    this.hasTextWithoutTasks = Boolean(text);
    return /<tetris-task/i.test(text) ? { ...LOADING, problem: 'escaped-tags' } : null;
  }

  private readCourse(name: string, t: Translator): ReadResult {
    const { hasTextWithoutTasks, course: last } = this;
    const make = name === 'tetris' ? course : registry.courses.get(name);
    if (!make) {
      this.pageLoad.watch();
      return this.pageLoad.isDone ? MISSING_COURSE : LOADING;
    }
    if (last?.make !== make || last.t !== t || last.result.hasTextWithoutTasks !== hasTextWithoutTasks)
      this.course = { make, t, result: { lesson: make(t), badTasks: [], hasTextWithoutTasks } };
    return this.course!.result;
  }
}
