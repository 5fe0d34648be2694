import { findApi, type Api } from './api.js';

const LONGEST_SECONDS = 9999 * 3600;

const sessions = new WeakMap<Api, Session>();

/** The page's visit to its platform, or null if there is none. A platform allows one visit, so all callers share it. */
export function sessionOf(page: Window): Session | null {
  const api = findApi(page);
  if (!api) return null;
  if (!sessions.has(api)) sessions.set(api, new Session(api, page));
  return sessions.get(api)!;
}

/** Never throws. If the platform refuses to begin, or the page has been left, every call counts as refused. */
export class Session {
  private isOpen: boolean;
  private readonly began = performance.now();
  /** A commit may block the page while it goes to the server, so what has arrived is not sent again. */
  private readonly committed = new Map<string, string>();

  constructor(
    private readonly api: Api,
    page: Window,
  ) {
    this.isOpen = this.agrees(() => api.LMSInitialize(''));
    if (!this.isOpen) return;
    // Both come first, as the end of the page may never be heard. A platform resumes only after `suspend`,
    // and takes a visit that set no status for a completed one.
    const isNew = this.get('cmi.core.lesson_status') === 'not attempted';
    this.set({ 'cmi.core.exit': 'suspend', ...(isNew && { 'cmi.core.lesson_status': 'incomplete' }) });
    page.addEventListener('pagehide', () => this.finish(), { once: true });
  }

  /** Null if the platform refuses, which is not the same as an empty value. */
  get(name: string): string | null {
    return this.isOpen ? this.answerTo(() => this.api.LMSGetValue(name)) : null;
  }

  /** Sets the values and commits them. False if any was refused; the others are still sent. */
  set(values: Readonly<Record<string, string>>): boolean {
    if (!this.isOpen) return false;
    const changes = Object.entries(values).filter(([name, value]) => this.committed.get(name) !== value);
    if (!changes.length) return true;
    const answers = changes.map(([name, value]) => this.agrees(() => this.api.LMSSetValue(name, value)));
    const arrived = this.commit() && !answers.includes(false);
    for (const [name, value] of changes) {
      if (arrived) this.committed.set(name, value);
      else this.committed.delete(name);
    }
    return arrived;
  }

  private commit(): boolean {
    // The time is a courtesy: a platform that doesn't take it has still kept the work.
    const time = timespan(performance.now() - this.began);
    this.agrees(() => this.api.LMSSetValue('cmi.core.session_time', time));
    return this.agrees(() => this.api.LMSCommit(''));
  }

  private finish(): void {
    this.commit();
    this.agrees(() => this.api.LMSFinish(''));
    this.isOpen = false;
  }

  private agrees(call: () => unknown): boolean {
    return this.answerTo(call) === 'true';
  }

  private answerTo(call: () => unknown): string | null {
    try {
      const answer = (call() ?? '') as string | number | boolean;
      return Number(this.api.LMSGetLastError()) ? null : String(answer);
    } catch {
      return null;
    }
  }
}

/** Such as `01:02:03`. The hours may have up to four digits. */
function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), LONGEST_SECONDS);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
