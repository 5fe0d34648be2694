// What must hold wherever the monkey has got to, but takes a few moves to find out.
import { tidyUp } from './acts.js';
import { oneIn, pick } from './chance.js';
import { check } from './invariants.js';
import { log } from './journal.js';
import {
  aimAt,
  all,
  click,
  focused,
  games,
  isWindow,
  openModals,
  ownerOf,
  reachable,
  WAYS_OUT,
} from './screen.js';
import { hide, lookIfMoved, reveal, scroll } from './sight.js';
import { KEYS, SOURCES } from './values.js';
import { activation, clock, pass, settle } from './world.js';

const named = (names) => names.map((name) => `button[part~=${name}]`).join();
const WAYS_IN = named(['launcher', 'start', 'resume', 'toggle', 'again', 'retry']);
const SAVE_TIMEOUT = 5000;
/** The longest that anything lingers is the message of a failed save. */
const LINGERING = 12_000;

async function press(target, selector) {
  const button = reachable(selector).find(
    (candidate) => (openModals().length || ownerOf(candidate) === target) && aimAt(candidate),
  );
  check(button, `Stuck: the ${target.id} is ${target.state.status}, and shows no ${selector}.`);
  activation.isActive = true;
  click(button);
  await settle();
}

/** A click beside the game in the launcher's window pauses it, or returns to the icon. */
export async function clickBeside() {
  click(openModals().find(isWindow));
  await settle();
}

/** Gets to a running round as a player would, by visible buttons alone. */
export async function getPlaying(target) {
  tidyUp(target);
  // The result of the other game's round would take the focus, and so pause this one.
  games.find((other) => other !== target)?.send({ type: 'pause' });
  await settle();
  await lookIfMoved();
  const inTheWay = () => openModals().findLast((dialog) => !isWindow(dialog) || ownerOf(dialog) !== target);
  for (let clicks = 0; inTheWay() || target.state.status !== 'playing'; clicks++) {
    check(clicks < 15, `Stuck: the ${target.id} stays ${target.state.status}, whatever is clicked.`);
    // A start position may leave no room for a piece, which is the page's to mend.
    if (target.state.status === 'over') target.startBoard = null;
    if (target.state.saving) await pass(SAVE_TIMEOUT);
    else if (inTheWay()) await (isWindow(inTheWay()) ? clickBeside() : press(target, WAYS_OUT));
    // A result takes no click in its first moments.
    else if (target.state.status === 'over') await pass(700).then(() => press(target, WAYS_IN));
    else await press(target, WAYS_IN);
  }
  await pass(target.state.countdown);
}

/** A direction that is still held would rightly count after a pause, and a held drop rightly does not repeat. */
function letGo(target) {
  for (const code of KEYS) dispatchEvent(new KeyboardEvent('keyup', { code }));
  for (const action of ['left', 'right', 'hard-drop']) {
    for (const source of SOURCES) target.send({ type: 'release', action, source });
  }
}

const corner = ({ piece }, axis) => Math.min(...piece.cells.map((cell) => cell[axis]));

const OF_A_GAME = {
  async 'way to play'(target) {
    await getPlaying(target);
    letGo(target);
    const before = target.state;
    if (before.mode === 'relaxed') await press(target, named(['hard-drop']));
    // A piece that lies on the ground takes longest.
    else await pass(2100);
    const { piece, board, status } = target.state;
    const moved = piece !== before.piece || board !== before.board || status === 'over';
    check(moved && status !== 'paused', `Stuck: the ${target.id} is ${status}, and its piece does not fall.`);
  },

  async 'nothing held'(target) {
    await getPlaying(target);
    letGo(target);
    for (const action of ['right', 'soft-drop']) target.send({ type: 'press', action, source: SOURCES[1] });
    target.send({ type: 'pause' });
    target.send({ type: 'resume' });
    const before = target.state;
    if (before.status !== 'playing') return;
    // Away from the wall, where a held key would not show. A source that still counted as down could not do it.
    let heard = false;
    target.addEventListener('tetris-action', () => (heard = true), { once: true });
    for (const action of ['right', 'left']) {
      for (const type of ['press', 'release']) target.send({ type, action, source: SOURCES[1] });
      check(heard, `Held: the ${target.id} ignores a press after a pause.`);
    }
    const start = target.state;
    await pass(450);
    const after = target.state;
    if (after.board !== start.board || after.status !== 'playing') return;
    check(corner(after, 0) === corner(start, 0), `Held: the ${target.id}'s piece slides after a pause.`);
    const fell = corner(after, 1) - corner(start, 1);
    const mayFallFast = after.level > 1 || after.variant?.fallTimes;
    check(mayFallFast || fell <= 1, `Held: the ${target.id}'s piece drops after a pause.`);
  },

  async 'out of sight'(target) {
    await getPlaying(target);
    // A key makes it a person's round, unless the page or the player has taken that key away.
    let heard = false;
    target.addEventListener('tetris-action', () => (heard = true), { once: true });
    target.focus();
    for (const type of ['keydown', 'keyup']) {
      focused().dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft', bubbles: true, composed: true }));
    }
    await settle();
    if (!heard) return;
    // The launcher's window stays in sight wherever the page is scrolled to.
    if (oneIn(3) || openModals().length) hide(document.querySelector('main'), 'display: none');
    else scroll(document.body.scrollHeight);
    await lookIfMoved();
    check(target.state.status !== 'playing', `Unseen: the ${target.id} plays on out of sight.`);
    reveal();
  },

  async 'no timer'(target) {
    // A game that is off the page stays there for this.
    tidyUp(target.isConnected ? target : document.body);
    for (const player of [...games, ...all('tetris-replay')]) player.send({ type: 'pause' });
    await settle();
    // A save may run out of time, and then says so.
    await pass(SAVE_TIMEOUT);
    await pass(LINGERING);
    const statuses = games.map(({ id, state }) => `the ${id} is ${state.status}`).join(' and ');
    check(!clock.countTimers(), `A timer runs while ${statuses}.`);
  },
};

function onAnyGame(probe) {
  const target = pick(games);
  log('probe’s game', target.id);
  return probe(target);
}

export const PROBES = Object.fromEntries(
  Object.entries(OF_A_GAME).map(([name, probe]) => [name, () => onAnyGame(probe)]),
);
