// What the monkey does. Each act returns a few words for the log.
import { below, oneIn, pick, weighted } from './chance.js';
import { exempt, rounds } from './ledger.js';
import { aimAt, all, click, focused, game, games, nameOf, reachable } from './screen.js';
import { ACTIONS, anyCommand, ATTRIBUTES, KEYS, mostly, nonsense, TEXTS } from './values.js';
import { clock, spyOn } from './world.js';

const parts = all('.part');
const replay = document.querySelector('#replay');
const [home, otherHome, host] = document.querySelectorAll('.home');
const homes = [home, otherHome, host.attachShadow({ mode: 'open' })];

const CONTROLS = 'button, input, select, summary, tetris-board';
const EVENTS = ['state', 'state', 'action', 'lock', 'over', 'exit', 'save', 'saved', 'error'];
const shown = (value) => String(JSON.stringify(value)).slice(0, 90);

let ambushes = new AbortController();

/** Removes the listeners that are still waiting, and puts a game back with a part that can start it. */
export function tidyUp(target) {
  ambushes.abort();
  ambushes = new AbortController();
  if (!target.isConnected) home.append(target);
  const controls = parts.find(({ localName }) => localName === 'tetris-controls');
  for (const name of ['for', 'view']) controls.removeAttribute(name);
  if (controls.parentNode !== game) game.append(controls);
}

// A file picker gets an earlier export, or junk.
const files = [new Blob(['{"format":']), new Blob([])];
spyOn(URL, 'createObjectURL', (_, __, [blob]) => blob.type.includes('json') && files.push(blob));
HTMLAnchorElement.prototype.click = () => {};
HTMLInputElement.prototype.click = function () {
  const transfer = new DataTransfer();
  transfer.items.add(new File([pick(files)], 'picked.json'));
  this.files = transfer.files;
  this.dispatchEvent(new Event('change', { bubbles: true }));
};

/** First a kind of control, so that the many in the settings don't crowd out the others. */
function anyControl(selector) {
  return pick(pick([...Map.groupBy(reachable(selector), nameOf).values()]) ?? []);
}

function fill(field) {
  field.focus({ preventScroll: true });
  if (field.options) field.selectedIndex = below(field.options.length);
  else field.value = field.max ? below(+field.max + 2) : pick(TEXTS);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function once(target, type, listener) {
  target.addEventListener(type, listener, { once: true, capture: true, signal: ambushes.signal });
}

export const ACTS = {
  command(_log, target = oneIn(10) ? replay : pick(games)) {
    const detail = anyCommand(rounds);
    const sender = oneIn(3) && target.firstElementChild;
    if (sender) sender.dispatchEvent(new CustomEvent('tetris-command', { detail, bubbles: true }));
    else target.send(detail);
    return `${target.id} ${shown(detail)}`;
  },

  /** So much ends or pauses a round that little would be played without this. */
  play() {
    const target = pick(games);
    const types = ['open', 'start', 'resume', ...(oneIn(3) ? ['save'] : [])];
    for (const type of types) target.send({ type });
    return `${target.id} ${types}`;
  },

  /** Without these, few rounds would score or end. */
  drops() {
    const target = games.find(({ state }) => state.status === 'playing') ?? pick(games);
    const actions = Array.from({ length: below(30) }, () => (oneIn(2) ? 'hard-drop' : pick(ACTIONS)));
    for (const action of actions) for (const type of ['press', 'release']) target.send({ type, action });
    return `${target.id} ${actions.length}`;
  },

  listener(log) {
    const [target, type] = [pick(games), `tetris-${pick(EVENTS)}`];
    once(target, type, () => log(`in ${type}`, oneIn(6) ? ACTS.move() : ACTS.command(log, target)));
    return `${target.id} ${type}`;
  },

  /** The page takes the next save, and is slow, fails or never answers. */
  responder() {
    const [target, delay, works] = [pick(games), pick([0, 800, 6000]), oneIn(2)];
    once(target, 'tetris-save', ({ detail }) => {
      exempt(target);
      detail.respondWith(new Promise((done, fail) => setTimeout(works ? done : fail, delay, nonsense())));
    });
    return `${target.id} ${works ? 'stores' : 'fails'} after ${delay}`;
  },

  key() {
    const [code, type] = [pick(KEYS), oneIn(3) ? 'keyup' : 'keydown'];
    const modifiers = { repeat: oneIn(8), ctrlKey: oneIn(20), metaKey: oneIn(20) };
    const init = { code, key: code, bubbles: true, composed: true, cancelable: true, ...modifiers };
    focused().dispatchEvent(new KeyboardEvent(type, init));
    return `${type} ${code}`;
  },

  click() {
    const control = anyControl(CONTROLS);
    if (!control) return 'nothing';
    if (control.matches('select, input:not([type=radio], [type=checkbox])')) fill(control);
    else click(control, !oneIn(10));
    return nameOf(control);
  },

  attribute() {
    const [target, name] = [pick(games), pick(Object.keys(ATTRIBUTES))];
    const value = oneIn(2) ? null : mostly(ATTRIBUTES[name]);
    if (oneIn(2) && name !== 'lang') target[name.replace(/-(.)/, (_, first) => first.toUpperCase())] = value;
    else if (value === null) target.removeAttribute(name);
    else target.setAttribute(name, value);
    return `${target.id} ${name}=${shown(value)}`;
  },

  part() {
    const part = pick(parts);
    const [name, value] = pick([
      ['for', pick(['game', 'app', 'nobody', ''])],
      ['view', mostly(['all', 'all', 'list', 'button', 'entry', 'pad'])],
    ]);
    if (value) part.setAttribute(name, value);
    else part.removeAttribute(name);
    replay.replay = mostly(games.map((source) => source.replay));
    return `${part.localName} ${name}=${shown(value)}`;
  },

  move() {
    const gone = [...games, ...parts].filter((element) => !element.parentNode);
    const element = pick(gone.length && !oneIn(4) ? gone : oneIn(2) ? games : parts);
    const place = pick(games.includes(element) ? [...homes, null] : [game, game, game, home, null]);
    if (place) place.append(element);
    else element.remove();
    return `${element.localName} to ${place ? (place.id ?? 'a shadow root') : 'nowhere'}`;
  },

  attention() {
    const [name, act] = pick([
      ['window blur', () => dispatchEvent(new Event('blur'))],
      ['blur', () => focused().blur()],
      ...games.map((target) => [`focus ${target.id}`, () => target.focus()]),
    ]);
    act();
    return name;
  },

  time() {
    const milliseconds = below(pick([50, 700, 700, 6000]));
    clock.tick(milliseconds);
    return milliseconds;
  },

  /** The computer sleeps, so that timers fire late, or its date is set back. */
  jump() {
    const milliseconds = pick([1500, 130_000, 3_600_000, -86_400_000]);
    if (milliseconds > 0) clock.jump(milliseconds);
    else clock.setSystemTime(Date.now() + milliseconds);
    return milliseconds;
  },
};

/** Input that only the browser's driver can give, as `[device, method, ...arguments]`. */
export function realInput() {
  // A select's list is a window of its own, which opens in real time.
  if (oneIn(3) || focused().localName === 'select') {
    const control = anyControl('button, summary, tetris-board');
    const point = control && aimAt(control);
    return point && ['mouse', 'click', ...point];
  }
  return ['keyboard', weighted({ press: 4, down: 1, up: 1 }), pick(KEYS)];
}
