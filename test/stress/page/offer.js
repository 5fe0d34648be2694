// The app offers what its attributes say, and a round keeps to its challenge and its variant.
import { appView, check } from './invariants.js';
import { count } from './journal.js';
import { app, games, inside, isShown, openModals } from './screen.js';

/** What each word of `without` leaves out. */
const FEATURES = {
  save: 'button:is([part~=save], [part~=load])',
  quit: 'button[part~=quit]',
  settings: 'button[part~=settings]',
  scores: 'tetris-highscores',
  sound: 'button[part~=mute]',
};

const wordsOf = (name) => app[name]?.split(' ') ?? [];

function checkApp() {
  const isLocked = getComputedStyle(document.body).overflow === 'hidden';
  check(
    isLocked === (appView() === 'window'),
    `Scrolling is ${isLocked ? 'off' : 'on'} beside the ${appView()}.`,
  );
  if (!app.isConnected) return;
  check(!app.launcher || appView() !== 'page', 'The app stands on the page despite its launcher.');
  for (const word of [...wordsOf('without'), ...(app.state.challenge ? ['save'] : [])]) {
    // A dialog that is open stays open.
    const isOffered =
      openModals().length <= +(appView() === 'window') && inside(app, FEATURES[word]).some(isShown);
    check(!isOffered, `The app offers "${word}", which is left out.`);
  }
  const cards = inside(app, '.mode-choice label').map(({ classList }) => classList[0]);
  if (app.modes && cards.length)
    check(cards.join(' ') === app.modes, `The app offers "${cards}" for the modes "${app.modes}".`);
}

/** The first pieces of each challenge with its rules, its mode and its bag. */
const deals = new Map();
let complaint;

function noteStart(target, { challenge, rules, mode, variant, task, piece, next }) {
  const pieces = [piece.type, ...next].join('');
  const bag = variant?.bag ?? 'IOTSZJL';
  if (variant?.bag && !task?.queue) {
    count('rounds', 'own bag');
    if ([...pieces].some((type) => !bag.includes(type))) complaint = `The bag ${bag} deals ${pieces}.`;
  }
  if (!challenge) return;
  const key = [challenge, rules, mode, bag].join(' ');
  const earlier = deals.get(key);
  deals.set(key, pieces);
  if (!earlier) return;
  count('rounds', 'challenge repeated');
  // The number of previews is a setting.
  if (!earlier.startsWith(pieces) && !pieces.startsWith(earlier))
    complaint = `The challenge ${key} deals ${pieces} to the ${target.id}, and has dealt ${earlier}.`;
}

for (const target of games) {
  let before;
  const listener = ({ detail: state }) => {
    const isNew = state.roundNumber !== before?.roundNumber && !state.loaded && !before?.loaded;
    if (isNew && state.status === 'playing' && state.piece) noteStart(target, state);
    before = state;
  };
  target.addEventListener('tetris-state', listener, true);
}

export function auditOffer() {
  check(!complaint, complaint);
  checkApp();
}

export function offerScreens() {
  if (!app.isConnected) return [];
  if (appView() === 'icon') return [app.launcher ? 'launcher icon' : 'narrow icon'];
  return ['modes', 'without', 'challenge', 'bag']
    .filter((name) => app[name])
    .map((name) => `app with ${name}`);
}
