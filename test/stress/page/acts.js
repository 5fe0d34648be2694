// What a page's script does to its games. Each act returns a few words for the log.
import { below, oneIn, pick } from './chance.js';
import { log } from './journal.js';
import { exempt, rounds } from './ledger.js';
import { all, focused, game, games, openModals } from './screen.js';
import { hide, reveal, scroll } from './sight.js';
import { ACTIONS, anyCommand, ATTRIBUTES, BOTS, mostly, nonsense, ROUNDS } from './values.js';

const parts = all('.part');
const bot = document.querySelector('tetris-bot');
const replay = document.querySelector('#replay');
const [home, otherHome, host] = document.querySelectorAll('.home');
const homes = [home, otherHome, host.attachShadow({ mode: 'open' })];

const partsHome = document.querySelector('tetris-layout') ?? game;

const EVENTS = ['state', 'state', 'action', 'lock', 'over', 'exit', 'save', 'saved', 'error'];
const shown = (value) => String(JSON.stringify(value)).slice(0, 90);

/** Each part that is moved to the first home takes a column of it, and may leave a game less than this. */
const PLAYABLE_WIDTH = 320;

let waitingListeners = new AbortController();

/** Removes the listeners that are still waiting and the bots, and shows a game with a part that can start it. */
export function tidyUp(target) {
  waitingListeners.abort();
  waitingListeners = new AbortController();
  if (!target.isConnected) home.append(target);
  reveal();
  if (target.parentNode === home && target.offsetWidth < PLAYABLE_WIDTH) otherHome.append(target);
  if (!game) return;
  bot.disabled = true;
  for (const each of games) each.opponentBot = null;
  const controls = parts.find(({ localName }) => localName === 'tetris-controls');
  for (const name of ['for', 'view']) controls.removeAttribute(name);
  if (controls.parentNode !== partsHome) partsHome.append(controls);
}

function once(target, type, listener) {
  target.addEventListener(type, listener, { once: true, capture: true, signal: waitingListeners.signal });
}

export const ACTS = {
  command(target = (oneIn(10) && replay) || pick(games)) {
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

  /** A round of a kind that single attributes would seldom add up to. */
  round() {
    const [target, round] = [pick(games), pick(ROUNDS)];
    for (const name of new Set(ROUNDS.flatMap(Object.keys))) target[name] = round[name] ?? null;
    for (const type of ['open', 'abort', 'start']) target.send({ type });
    return `${target.id} ${shown(round)}`;
  },

  /** A hint, or a drop that is taken back. */
  help() {
    const target = games.find(({ state }) => state.hintable) ?? pick(games);
    const drop = ['press', 'release'].map((type) => ({ type, action: 'hard-drop' }));
    const commands = pick([[{ type: 'hint' }], [...drop, { type: 'undo' }], [{ type: 'undo' }]]);
    for (const command of commands) target.send(command);
    return `${target.id} ${commands.map(({ type }) => type)}`;
  },

  bot() {
    const [target, name] = [pick(games), pick(Object.keys(BOTS))];
    if (oneIn(3)) {
      target.opponentBot = BOTS[name];
      return `${name} against ${target.id}`;
    }
    const choices = { disabled: oneIn(4), level: mostly([1, 4, 10]), pace: mostly([null, 100, 400]) };
    Object.assign(bot, choices, { bot: BOTS[name] });
    bot.setAttribute('for', target.id);
    return `${name} for ${target.id} ${shown(choices)}`;
  },

  /** Without these, few rounds would score or end. */
  drops() {
    const target = games.find(({ state }) => state.status === 'playing') ?? pick(games);
    const actions = Array.from({ length: below(30) }, () => (oneIn(2) ? 'hard-drop' : pick(ACTIONS)));
    for (const action of actions) for (const type of ['press', 'release']) target.send({ type, action });
    return `${target.id} ${actions.length}`;
  },

  listener() {
    const [target, type] = [pick(games), `tetris-${pick(EVENTS)}`];
    once(target, type, () => log(`in ${type}`, oneIn(6) ? ACTS.move() : ACTS.command(target)));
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

  attribute(target = pick(games), attributes = ATTRIBUTES) {
    const name = pick(Object.keys(attributes));
    const value = oneIn(2) ? null : mostly(attributes[name]);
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
    const element = pick(gone.length && !oneIn(4) ? gone : oneIn(2) || !game ? games : parts);
    const place = pick(games.includes(element) ? [...homes, null] : [partsHome, partsHome, game, home, null]);
    if (place) place.append(element);
    else element.remove();
    return `${element.localName} to ${place ? (place.id ?? 'a shadow root') : 'nowhere'}`;
  },

  hide() {
    const target = pick(games);
    const element = pick([target, target, home, pick(parts) ?? target]);
    return `${element.id || element.localName} by ${hide(element)}`;
  },

  /** By chance alone, a game would seldom be hidden while it has a dialog open. */
  fold() {
    const style = pick(['display: none', 'content-visibility: hidden']);
    return openModals().length ? hide(document.querySelector('main'), style) : 'nothing';
  },

  reveal: () => reveal() ?? 'all',

  scroll: () => scroll(),

  attention() {
    const [name, act] = pick([
      ['window blur', () => dispatchEvent(new Event('blur'))],
      ['blur', () => focused().blur()],
      ...games.map((target) => [`focus ${target.id}`, () => target.focus()]),
    ]);
    act();
    return name;
  },
};
