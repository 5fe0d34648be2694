/** The browser's storage: its items are its own properties. */
class Storage {
  #isFull = false;
  #limit = Infinity;
  setLimit(characters) {
    this.#limit = characters;
  }
  setFull(isFull) {
    this.#isFull = isFull;
  }
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    if (this.#isFull || Object.values({ ...this, [name]: value }).join('').length > this.#limit)
      throw new DOMException('', 'QuotaExceededError');
    this[name] = value;
  }
  removeItem(name) {
    delete this[name];
  }
}

/** Gives Node an empty `localStorage`, and a window with a new session. */
export function newComputer() {
  const localStorage = new Storage();
  Object.assign(globalThis, { localStorage, window: Object.assign(new EventTarget(), { localStorage }) });
  newSession();
}

/** Makes the window that of a new tab, or of the tab that has this session. */
export function newSession(session = new Storage()) {
  return (window.sessionStorage = session);
}

export function removeComputer() {
  delete globalThis.localStorage;
  delete globalThis.window;
}
