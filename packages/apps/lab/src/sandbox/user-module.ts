// How a worker loads the user's code, and finds its lines again.
import { FORBIDDEN_TYPE, REPORT_TYPE } from './messages.js';

/** What a stack trace calls the user's code. */
export const FILE_NAME = 'pupils-bot.js';

const MAX_CALLERS = 4;

/** A data address, since a worker without an origin can import no blob. */
export function moduleUrl(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}

export function userModuleUrl(source: string): string {
  return moduleUrl(`${source}\n//# sourceURL=${FILE_NAME}`);
}

export function importModule(url: string): Promise<{ default?: unknown }> {
  // eslint-disable-next-line no-restricted-syntax -- The module is in its address, so nothing is fetched.
  return import(/* @vite-ignore */ url) as Promise<{ default?: unknown }>;
}

/** Tells the page if its content policy forbids modules. Otherwise that would look like an error in the user's code. */
export function checkPolicy(): Promise<unknown> {
  return importModule(moduleUrl('')).catch(() => postMessage({ type: FORBIDDEN_TYPE }));
}

/** Tells the page from which lines the function that has thrown an error was called. */
export function reportCallers(thrown: unknown): undefined {
  const frames = thrown instanceof Error ? String(thrown.stack).split(`${FILE_NAME}:`) : [];
  postMessage({ type: REPORT_TYPE, callers: frames.slice(2, 2 + MAX_CALLERS).map((each) => parseInt(each)) });
}
