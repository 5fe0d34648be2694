import type { ReactiveElement } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { lineage, whileConnected } from '@tetris-elements/ui/page';
import { course } from '../course/index.js';
import { PENDING, readElements, readUrl, readValue, type ReadResult } from './read-lesson.js';
import { isStray, ownText, strayTasks, taskElementsOf } from '../task-markup.js';

const EVERY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

/** Finds a lesson's tasks: in a value that was given, else at a URL, else in the page, else in the course. */
export class LessonSource {
  private given?: { readonly value: unknown; readonly reading: ReadResult };
  private fetched?: { readonly url: string; readonly download: AbortController; reading: ReadResult };
  private course?: { readonly t: Translator; readonly reading: ReadResult };
  /** Undefined while the children have to be read again, and null if none is a task. */
  private children?: ReadResult | null;
  private hasLooseText = false;
  private parserIsDone = false;
  private straysHaveChanged = false;
  private readonly observer = new MutationObserver(() => this.noticeChildren());

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    whileConnected(host, (signal) => {
      this.children = undefined;
      this.observer.observe(host, EVERY_CHANGE);
      strayTasks.addEventListener('change', () => this.noticeStrayTask(), { signal });
      host.ownerDocument.addEventListener('readystatechange', () => this.catchUp(), { signal });
      signal.addEventListener('abort', () => {
        this.observer.disconnect();
        // An unfinished download has a timer. It begins again if the lesson comes back.
        if (this.fetched?.reading === PENDING) void this.fetch(null);
      });
    });
  }

  get value(): unknown {
    return this.given?.value ?? null;
  }

  set value(value: unknown) {
    this.given = value === null || value === undefined ? undefined : { value, reading: readValue(value) };
    this.changed();
  }

  /** The same reading for as long as nothing changes. */
  read(url: string | null, t: Translator): ReadResult {
    const wantedUrl = this.given ? null : url;
    if (wantedUrl !== (this.fetched?.url ?? null)) void this.fetch(wantedUrl);
    return this.given?.reading ?? this.fetched?.reading ?? this.readChildren() ?? this.readCourse(t);
  }

  /** For a script that asks or commands: it expects the children that it has just changed or that precede it. */
  catchUp(): void {
    const waited = !this.parserIsDone;
    this.parserIsDone = true;
    if (this.observer.takeRecords().length || waited || this.straysHaveChanged) this.noticeChildren();
  }

  /** Many may arrive at once, and are then read once. */
  private noticeStrayTask(): void {
    this.straysHaveChanged = true;
    queueMicrotask(() => this.straysHaveChanged && this.noticeChildren());
  }

  private noticeChildren(): void {
    this.straysHaveChanged = false;
    this.children = undefined;
    this.changed();
  }

  private async fetch(url: string | null): Promise<void> {
    this.fetched?.download.abort();
    this.fetched = undefined;
    if (url === null) return;
    const fetched = (this.fetched = { url, download: new AbortController(), reading: PENDING });
    fetched.reading = await readUrl(url, fetched.download);
    this.changed();
  }

  private readChildren(): ReadResult | null {
    const { host } = this;
    // Where the tag was defined first, the element is connected before the parser has come to its children.
    // One that is closed without a task waits for the whole page, as its tasks may follow it.
    this.parserIsDone ||=
      host.ownerDocument.readyState !== 'loading' ||
      (lineage(host).some(({ nextSibling }) => nextSibling) && !!host.querySelector('tetris-task'));
    if (!this.parserIsDone) return PENDING;
    if (this.children === undefined) this.children = this.readPage();
    return this.children;
  }

  private readPage(): ReadResult | null {
    const tasks = taskElementsOf(this.host);
    for (const task of tasks.filter(isStray)) this.observer.observe(task, EVERY_CHANGE);
    if (tasks.length) return readElements(tasks);
    const text = ownText(this.host).trim();
    this.hasLooseText = Boolean(text);
    return /<tetris-task/i.test(text) ? { ...PENDING, problem: 'escaped-tags' } : null;
  }

  private readCourse(t: Translator): ReadResult {
    const { hasLooseText } = this;
    if (this.course?.t !== t || this.course.reading.hasLooseText !== hasLooseText)
      this.course = { t, reading: { lesson: course(t), badTasks: [], hasLooseText } };
    return this.course.reading;
  }
}
