/** A tab's own draft comes first, so two tabs don't swap work. The second outlasts the tab. */
const STORES = ['sessionStorage', 'localStorage'];

/** @param {string} name */
const keyOf = (name) => `tetris-elements-demo/${name}`;

/** @type {Map<string, Record<string, string>>} What this page has written, also where storage is denied. */
const written = new Map();

/**
 * @param {string} name
 * @returns {Record<string, string>} What an editor last kept under that name, without what is damaged.
 */
export function readDraft(name) {
  if (written.has(name)) return written.get(name);
  for (const store of STORES) {
    try {
      const entries = Object.entries(JSON.parse(window[store].getItem(keyOf(name))));
      return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
    } catch {
      // Denied, empty or damaged: the next may have it.
    }
  }
  return {};
}

/**
 * @param {string} name
 * @param {Record<string, string>} draft
 */
export function keepDraft(name, draft) {
  written.set(name, draft);
  for (const store of STORES) {
    try {
      window[store].setItem(keyOf(name), JSON.stringify(draft));
    } catch {
      // Denied or full: the editor works on without it.
    }
  }
}
