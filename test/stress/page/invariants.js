// What must hold after every step.
import {
  app,
  around,
  dialogName,
  everything,
  games,
  inside,
  isShown,
  isWindow,
  openModals,
  ownerOf,
} from './screen.js';

export function check(holds, complaint) {
  if (!holds) throw new Error(complaint);
}

function same(shown, expected, what) {
  check(String(shown) === String(expected), `${what} shows "${shown}", but the state says "${expected}".`);
}

/** Blocks as `Tx,y`. */
function drawn(parent, [left, top] = [0, 0]) {
  return [...parent.children].map(
    ({ className, style }) =>
      `${className}${style.gridColumnStart - 1 + left},${style.gridRowStart - 1 + top}`,
  );
}

const lockedIn = (board) =>
  board.flatMap((row, y) => [...row].flatMap((type, x) => (type === '.' ? [] : `${type}${x},${y}`)));

const blocksOf = (piece) => piece?.cells.map((cell) => piece.type + cell) ?? [];

function drawnIn(sprite) {
  const corner = sprite.style.transform.match(/-?\d+/g)?.map((percent) => percent / 25);
  return drawn(sprite, corner);
}

function checkBoard({ shadowRoot }, { board, piece, ghost }) {
  same(drawn(shadowRoot.querySelector('.blocks.layer')), lockedIn(board), 'The board');
  for (const [name, expected] of Object.entries({ piece, ghost }))
    same(drawnIn(shadowRoot.querySelector(`[part=${name}]`)), blocksOf(expected), `The ${name}`);
}

function checkOpponent({ shadowRoot }, { opponent }) {
  const [stack, sprite] = shadowRoot.querySelectorAll('[part=field] .blocks');
  const shown = stack ? [...drawn(stack), ...drawnIn(sprite)] : [];
  const expected = opponent ? [...lockedIn(opponent.board), ...blocksOf(opponent.piece)] : [];
  same(shown, expected, 'The opponent’s field');
}

function checkScore({ shadowRoot }, state) {
  for (const name of ['score', 'lines']) {
    const value = shadowRoot.querySelector(`[part~=${name}] [part=value]`);
    // A feat or the garbage may have taken the place of the lines.
    if (!value && name === 'lines' && (state.goalFeat || state.garbageLeft !== null)) continue;
    check(value, `The figure for ${name} is missing.`);
    const [figure] = value.textContent.split('/');
    same(figure.replace(/\D/g, ''), state[name], `The figure for ${name}`);
  }
}

/** What shows that the app is in a status. */
const SIGNS = {
  ready: 'button[part~=start]',
  paused: '[part~=resume]',
  over: 'tetris-result',
  closed: '.launcher',
};

/** The app is in its launcher's window, behind the launcher's icon, or on the page. */
export function appView() {
  if (openModals().some(isWindow)) return 'window';
  return inside(app, 'tetris-app-tile').length ? 'icon' : 'page';
}

function checkApp({ shadowRoot, state }) {
  const signs = Object.keys(SIGNS).filter((status) => {
    const sign = everything(shadowRoot).find((element) => element.matches(SIGNS[status]));
    return sign && !around(sign).some(({ hidden }) => hidden);
  });
  if (appView() !== 'icon') return same(signs.join() || 'playing', state.status, 'The app');
  check(!signs.length, `The app shows "${signs}" beside its icon.`);
  check(state.status !== 'playing', 'The app plays on behind its icon.');
}

export function checkScreen() {
  for (const { id, isConnected, state } of games) {
    check(isConnected || state.status !== 'playing', `The ${id} plays on outside the page.`);
  }
  if (app?.isConnected) checkApp(app);
  for (const dialog of openModals()) {
    const owner = ownerOf(dialog);
    const covers = games.includes(owner) && owner.state.status === 'playing' && !isWindow(dialog);
    check(!covers, `The dialog "${dialogName(dialog)}" lies over a playing round.`);
    check(isShown(dialog), `The dialog "${dialogName(dialog)}" is hidden, and blocks the page.`);
  }
  for (const element of everything()) {
    const checkPart = PART_CHECKS[element.localName];
    const state = checkPart && ownerOf(element)?.state;
    if (state) checkPart(element, state);
  }
}

function checkDialog({ shadowRoot }) {
  const dialog = shadowRoot.querySelector('dialog');
  check(dialog.matches(':modal'), `The dialog "${dialogName(dialog)}" is on the page, but not open.`);
}

const PART_CHECKS = {
  'tetris-board': checkBoard,
  'tetris-opponent': checkOpponent,
  'tetris-score': checkScore,
  'tetris-dialog': checkDialog,
};
