// What the monkey says to a game: mostly sense, and some nonsense.
import { oneIn, pick, weighted } from './chance.js';

export const ACTIONS = [
  'left',
  'right',
  'soft-drop',
  'hard-drop',
  'rotate-left',
  'rotate-right',
  'rotate-180',
  'hold',
];
export const SOURCES = [undefined, 'script', 'ArrowLeft', 'pointer-1'];

// prettier-ignore
export const KEYS = [
  'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'Space', 'Space', 'KeyA', 'KeyD', 'KeyQ', 'KeyC', 'KeyP',
  'Escape', 'Enter', 'Tab', 'Digit1', 'Digit3', 'Digit5', 'ShiftLeft', 'Home', 'End', 'KeyE', 'KeyR', 'KeyU',
];

export const TEXTS = ['', ' ', 'Wasd P', '<b>x</b>', '👩‍👩‍👧'.repeat(40), '-1', '7', '1e9', '__proto__'];

const NONSENSE = [undefined, null, true, NaN, -1, 0.5, 1e308, [], [[]], {}, { type: {} }, ...TEXTS];

export const ATTRIBUTES = {
  rules: ['bib', 'modern', ' Modern '],
  mode: ['marathon', 'sprint', 'ultra', 'relaxed', 'dig', 'versus'],
  opponent: [1, 5, 10],
  assist: [true, false],
  'start-level': [1, 9, 20],
  seed: ['a', 'b'],
  queue: ['IIII', 'o, t', 'SZJL'],
  'start-board': ['XXX....XXX', 'XXXX..XXXX/XXXX..XXXX', 'XXXXXXXXX./'.repeat(20)],
  'goal-lines': [1, 3],
  'goal-feat': ['four', 't-spin', 'perfect-clear'],
  'piece-limit': [1, 4],
  keyboard: ['focus', 'page', 'off'],
  storage: ['default', 'other'],
  lang: ['de', 'en', 'de-AT', 'ar', 'nl_NL'],
  theme: ['bib', 'dark', 'contrast', 'retro', 'auto'],
  translations: ['de.xlf', 'missing.xlf'],
};

/** As properties. A hard drop wins the puzzles. */
export const ROUNDS = [
  {},
  { mode: 'dig' },
  { mode: 'relaxed' },
  { mode: 'versus', opponent: 10 },
  { mode: 'versus', rules: 'modern', queue: 'OOOO', startBoard: 'XXXX..XXXX/'.repeat(8) },
  { mode: 'relaxed', assist: true, goalFeat: 'perfect-clear', queue: 'I', startBoard: 'XXX....XXX' },
  { mode: 'relaxed', assist: true, goalFeat: 'four', pieceLimit: 3, startBoard: 'XXXXX.XXXX/'.repeat(4) },
];

export const BOTS = {
  'the built-in bot': null,
  'a plain bot': ({ placements }) => placements.at(-1),
  'a slow bot': ({ placements }) => new Promise((resolve) => setTimeout(resolve, 900, placements[0])),
  'a silent bot': () => new Promise(() => {}),
  'a senseless bot': () => nonsense(),
  'a bot that throws': () => Promise.reject(new Error('A bot’s own error')),
};

const SETTINGS = {
  rules: ['bib', 'modern'],
  mode: ATTRIBUTES.mode,
  startLevel: ATTRIBUTES['start-level'],
  opponent: ATTRIBUTES.opponent,
  lang: ATTRIBUTES.lang,
  theme: ATTRIBUTES.theme,
  scale: [75, 100, 200],
  ghost: [true, false],
  marks: [true, false],
  repeat: [true, false],
  repeatDelay: [50, 300],
  repeatInterval: [0, 10, 100],
  softDrop: [2, 'instant'],
  previews: [1, 5],
  countdown: [true, false],
  keys: [{}, { left: ['Space'], pause: [] }, { hold: ['Enter', 'Escape'] }],
  muted: [true, false],
  cues: [true, false],
  speech: ['off', 'brief', 'full'],
  hint: [true],
};

export const nonsense = () => pick(NONSENSE);

export const mostly = (choices) => (oneIn(8) ? nonsense() : pick(choices));

// prettier-ignore
const TYPES = {
  press: 10, release: 4, start: 5, resume: 4, pause: 2, save: 3, load: 2, configure: 3, open: 2, abort: 1, exit: 1,
  read: 1, seek: 1, speed: 1, restart: 1, undo: 2, hint: 1, assist: 1, task: 1,
};

/** @param rounds Saved rounds that it may load. */
export function anyCommand(rounds) {
  if (oneIn(25)) return nonsense();
  const type = weighted(TYPES);
  const setting = pick(Object.keys(SETTINGS));
  const input = () => ({ action: mostly(ACTIONS), source: mostly(SOURCES) });
  const fields = {
    press: input,
    release: input,
    restart: () => ({ countdown: mostly([true, false]), ask: mostly([true, false]) }),
    load: () => ({ round: oneIn(4) ? damaged(pick(rounds)) : pick(rounds) }),
    configure: () => ({ settings: mostly([{ [setting]: oneIn(3) ? null : mostly(SETTINGS[setting]) }]) }),
    task: () => ({ index: mostly([0, 1, 2, 3, 4, 5]) }),
    read: () => ({ topic: mostly(['piece', 'next', 'heights', 'row', 'score']) }),
    seek: () => ({ time: mostly([0, 500, 20_000]) }),
    speed: () => ({ speed: mostly([0.25, 1, 16]) }),
  };
  return { type, ...fields[type]?.() };
}

const damaged = (round = {}) => ({ ...round, [pick(Object.keys(round))]: nonsense() });
