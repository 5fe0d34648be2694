import { findApi, type ScormApi } from './scorm-api.js';
import { nearValue } from './near-value.js';
import { ServerCheck } from './server-check.js';

export type Values = Readonly<Record<string, string>>;

const LONGEST_SECONDS = 9999 * 3600;
const RETRY_INTERVAL = 5000;
/** SCORM 1.2 lets a platform do without these, so refusing one is no failure. */
const OPTIONAL = /^cmi\.(objectives|interactions|core\.score\.m(in|ax))/;

const sessions = new WeakMap<ScormApi, ScormSession>();

/** The page's SCORM session, or null without a platform. A platform allows one session, so all callers share it. */
export function sessionOf(page: Window): ScormSession | null {
  const api = findApi(page);
  if (!api) return null;
  if (!sessions.has(api)) sessions.set(api, new ScormSession(api, page));
  return sessions.get(api)!;
}

/**
 * Sends values until they have arrived, and fires `change` when `isFailing` or `hasSentAll` may have changed.
 * It never throws. If the platform refuses to begin, or the page has been left, every call counts as refused.
 */
export class ScormSession extends EventTarget {
  /** True from a failed commit until all values have arrived. */
  isFailing = false;

  private readonly lifetime = new AbortController();
  private readonly startedAt = performance.now();
  private readonly server: ServerCheck;
  /** A commit blocks the page while it goes to the server, so a value that is set again is not sent again. */
  private readonly latest = new Map<string, string>();
  /** The values that are not known to be on the server. */
  private readonly unsent = new Map<string, string>();
  private openChecks = 0;
  /** False while the unsent values are set in the platform's API, but wait for the next commit. */
  private isCommitted = false;
  private isValueRefused = false;
  private retryTimer?: number;

  constructor(
    private readonly api: ScormApi,
    private readonly page: Window,
  ) {
    super();
    this.server = new ServerCheck(page);
    if (!this.succeeds(() => api.LMSInitialize(''))) this.lifetime.abort();
    const { signal } = this;
    page.addEventListener('pagehide', () => this.finish(), { signal });
    page.addEventListener('online', () => void this.retry(), { signal });
    // Both come first, as `pagehide` may never fire. A platform resumes only after `suspend`,
    // and counts a session that set no status as completed.
    const status = this.get('cmi.core.lesson_status');
    const isNew = status === 'not attempted' || status === 'browsed';
    const firstStatus = this.hasCredit ? 'incomplete' : 'browsed';
    this.set({ 'cmi.core.exit': 'suspend', ...(isNew && { 'cmi.core.lesson_status': firstStatus }) });
  }

  /** It aborts when the session is over. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  get hasSentAll(): boolean {
    return !this.unsent.size;
  }

  /** Whether the platform will grade this session. True if it does not say. */
  get hasCredit(): boolean {
    const mode = this.get('cmi.core.lesson_mode');
    return mode !== 'browse' && mode !== 'review' && this.get('cmi.core.credit') !== 'no-credit';
  }

  /** Null if the platform refuses, which is not the same as an empty value. */
  get(name: string): string | null {
    if (this.signal.aborted) return null;
    return this.latest.get(name) ?? this.resultOf(() => this.api.LMSGetValue(name));
  }

  /** Commits the values that have changed, together with all that have not arrived yet. */
  set(values: Values): void {
    if (this.signal.aborted) return;
    const changes = Object.entries(values).filter(([name, value]) => this.get(name) !== value);
    for (const [name, value] of changes) {
      this.latest.set(name, value);
      this.unsent.set(name, value);
    }
    if (changes.length) this.send();
  }

  private send(mayRepeat = true): void {
    this.isValueRefused = !this.setUnsent();
    this.isCommitted = true;
    if (this.commit()) return void this.confirm();
    const isReachable = this.handleLostCommit();
    if (isReachable && mayRepeat) this.send(false);
  }

  private async confirm(): Promise<void> {
    this.openChecks++;
    const hasArrived = await this.server.passes();
    this.openChecks--;
    if (this.signal.aborted) return;
    if (!hasArrived) return void this.handleLostCommit();
    // Another commit may still turn out to be lost, or already has.
    if (this.openChecks || !this.isCommitted) return;
    if (!this.isValueRefused) this.unsent.clear();
    this.setFailing(this.isValueRefused);
  }

  /**
   * Moodle sends only what differs from its last commit, even if that one failed. So other values are committed now,
   * and the right ones are set again. Then any later commit sends them, also the one that ends the session.
   * True if the platform has accepted the other values.
   */
  private handleLostCommit(): boolean {
    for (const [name, value] of this.unsent) {
      const near = nearValue(name, value);
      if (near !== null) this.succeeds(() => this.api.LMSSetValue(name, near));
    }
    const isAccepted = this.commit();
    this.setUnsent();
    this.isCommitted = false;
    this.setFailing(true);
    return isAccepted;
  }

  private setFailing(isFailing: boolean): void {
    this.isFailing = isFailing;
    if (isFailing) this.retryLater();
    this.dispatchEvent(new Event('change'));
  }

  private retryLater(): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => void this.retry(), RETRY_INTERVAL);
  }

  /** The check comes first, because unlike a commit it does not block the game while the server gives no answer. */
  private async retry(): Promise<void> {
    if (!this.isFailing) return;
    // In a hidden tab Moodle doesn't wait for the server's answer.
    const isWorthTrying = !this.page.document.hidden && (await this.server.passes());
    if (this.signal.aborted || !this.isFailing) return;
    if (isWorthTrying) this.send();
    else this.retryLater();
  }

  /** False if the platform refuses a value that it must take. The others are still set. */
  private setUnsent(): boolean {
    return [...this.unsent]
      .map(([name, value]) => this.succeeds(() => this.api.LMSSetValue(name, value)) || OPTIONAL.test(name))
      .every(Boolean);
  }

  private commit(): boolean {
    // It is no failure if the platform refuses the time, as it has still stored the work.
    const time = timespan(performance.now() - this.startedAt);
    this.succeeds(() => this.api.LMSSetValue('cmi.core.session_time', time));
    return this.succeeds(() => this.api.LMSCommit(''));
  }

  private finish(): void {
    this.commit();
    this.succeeds(() => this.api.LMSFinish(''));
    clearTimeout(this.retryTimer);
    this.lifetime.abort();
  }

  private succeeds(call: () => unknown): boolean {
    return this.resultOf(call) === 'true';
  }

  private resultOf(call: () => unknown): string | null {
    try {
      const answer = (call() ?? '') as string | number | boolean;
      return Number(this.api.LMSGetLastError()) ? null : String(answer);
    } catch {
      return null;
    }
  }
}

/** Returns a text such as `01:02:03`. The hours may have up to four digits. */
function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), LONGEST_SECONDS);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
