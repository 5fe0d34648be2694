// What the monkey has done and met. It outlasts a reload.

export const journal = JSON.parse(sessionStorage.getItem('monkey')) ?? {
  step: 0,
  digest: 0,
  coverage: {},
  history: [],
  /** What a monkey wants to find again after the reload. */
  notes: {},
};

export function keepJournal() {
  sessionStorage.setItem('monkey', JSON.stringify({ ...journal, time: Date.now() }));
}

export function count(group, name) {
  const counts = (journal.coverage[group] ??= {});
  counts[name] = (counts[name] ?? 0) + 1;
}

export function log(kind, words) {
  count('acts', kind.startsWith('in ') ? 'inside a listener' : kind);
  if (kind === 'click') count('controls', words);
  journal.history.push(`${journal.step} ${kind}: ${words}`);
}

/** Adds to the number by which two runs of one seed are compared. */
export function trace(text) {
  for (const character of text)
    journal.digest = (Math.imul(journal.digest, 31) + character.charCodeAt(0)) >>> 0;
}
