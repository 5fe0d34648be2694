import * as v from 'valibot';

/** A key for each bot, so that two tabs don't write over each other's. The version keeps an old studio from newer data. */
const PREFIX = 'tetris-elements/studio/bot-1/';

const KEPT = v.object({ name: v.fallback(v.string(), ''), source: v.string() });

export type KeptBot = v.InferOutput<typeof KEPT> & { readonly id: string };

/** Ids begin with the time, so that their order is that of the bots' making. */
export function newBotId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function keptBots(): KeptBot[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key) => keptBot(key.slice(PREFIX.length)) ?? []);
}

/** A damaged one is left out, and left alone. */
export function keptBot(id: string): KeptBot | undefined {
  return attempt(() => ({ ...v.parse(KEPT, JSON.parse(localStorage.getItem(PREFIX + id)!)), id }));
}

/** False if storage is denied or full. */
export function keepBot({ id, name, source }: KeptBot): boolean {
  const stored = attempt(() => {
    localStorage.setItem(PREFIX + id, JSON.stringify({ name, source }));
    return true;
  });
  return stored ?? false;
}

export function forgetBot(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Calls back when another tab has changed a bot. */
export function watchKeptBots(changed: (id: string) => void, signal: AbortSignal): void {
  window.addEventListener(
    'storage',
    ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)),
    { signal },
  );
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
