/** What a SCORM 1.2 platform offers. Answers should be strings, but platforms also give booleans and numbers. */
export interface ScormApi {
  LMSInitialize(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSGetLastError(): unknown;
}

/** The nearest platform: in this window or a frame around it, else in a window that opened one of those. */
export function findApi(start: Window): ScormApi | null {
  // The loop also reaches what is added to the set, and a set ends a circle of openers.
  const starts = new Set([start]);
  for (const first of starts) {
    for (const frame of framesAround(first)) {
      const api = apiIn(frame);
      if (api) return api;
      if (frame.opener) starts.add(frame.opener as Window);
    }
  }
  return null;
}

function framesAround(frame: Window): Window[] {
  // A closed window has no parent.
  const parent = frame.parent as Window | null;
  return parent && parent !== frame ? [frame, ...framesAround(parent)] : [frame];
}

function apiIn(frame: Window): ScormApi | null {
  try {
    // An element with the id "API" is a property of its window too.
    const { API } = frame as { API?: Partial<ScormApi> };
    return typeof API?.LMSInitialize === 'function' ? (API as ScormApi) : null;
  } catch {
    // The frame is of another origin. One further out may be ours again.
    return null;
  }
}
