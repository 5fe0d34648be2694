// The monkey of an app that a page fits to its needs, and of a game in a `<tetris-layout>`.
import { ACTS } from './acts.js';
import { pick } from './chance.js';
import { HANDS } from './hands.js';
import { appView, check } from './invariants.js';
import { auditSaves } from './ledger.js';
import { auditOffer, offerScreens } from './offer.js';
import { clickBeside, getPlaying, PROBES } from './probes.js';
import { gameFigures, gameScreens } from './rounds.js';
import { app, click, game, games, isShown, isWindow, openModals } from './screen.js';
import { resize } from './sight.js';
import { stepsOf } from './steps.js';

const layout = document.querySelector('tetris-layout');

const WIDTHS = [160, 240, 270, 300, 520, 900];

const OF_A_ROUND = {
  challenge: ['daily', 'weekly', '7b'],
  bag: ['I', 'TTSZ', 'OI'],
  'line-points': ['10 50 200 1000', '0,0,0,0'],
  'fall-times': ['1000 800', '300'],
};

const OF_THE_APP = {
  launcher: [true, true, false],
  modes: ['sprint dig', 'relaxed', 'versus ultra marathon'],
  without: ['save', 'quit', 'settings sound', 'scores', 'save quit settings scores sound'],
};

const EMBED_ACTS = {
  offer: () => ACTS.attribute(app, OF_THE_APP),

  variant: () => ACTS.attribute(pick(games), OF_A_ROUND),

  width() {
    const [target, width] = [pick(games), pick(WIDTHS)];
    resize(target, width);
    return `${target.id} ${width}`;
  },

  backdrop() {
    const dialog = openModals().at(-1);
    if (!dialog || !isWindow(dialog)) return 'nothing';
    click(dialog);
    return appView();
  },
};

/** Begins a new round as a player would, with these properties. */
async function playWith(target, properties, inspect) {
  Object.assign(target, properties);
  for (const type of ['open', 'abort']) target.send({ type });
  await inspect();
  await getPlaying(target);
  await inspect();
}

const ROUTES = {
  async 'narrow boxes'(inspect) {
    app.launcher = false;
    for (const width of [160, 300, 540]) {
      for (const target of games) resize(target, width);
      await getPlaying(game);
      await inspect();
      // A script's round may stay in its narrow box until it is left.
      if (!app.isConnected || (width === 160 && appView() === 'page')) continue;
      check(appView() === (width === 160 ? 'icon' : 'page'), `The app is a ${appView()} at ${width} px.`);
    }
  },

  offer: (inspect) => playWith(app, { mode: null, modes: 'sprint dig', without: 'save quit' }, inspect),

  async challenge(inspect) {
    const properties = { challenge: 'weekly', bag: 'TTSZ', mode: 'sprint', rules: 'modern', without: null };
    for (const target of games) await playWith(target, properties, inspect);
    for (const target of games) Object.assign(target, { challenge: null, mode: null, rules: null });
  },

  async launcher(inspect) {
    app.launcher = true;
    await getPlaying(app);
    await inspect();
    const { roundNumber } = app.state;
    for (let clicks = 0; clicks < 2 && appView() === 'window'; clicks++) await clickBeside();
    await inspect();
    const isKept = app.state.roundNumber === roundNumber && ['paused', 'over'].includes(app.state.status);
    check(appView() === 'icon' && isKept, 'The round does not wait behind the icon.');
  },
};

function layoutScreens() {
  if (!isShown(layout) || game.state.status === 'closed') return [];
  const width = layout.offsetWidth;
  return [`layout ${width < 260 ? 'narrow' : width < 528 ? 'medium' : 'wide'}`];
}

export const run = stepsOf({
  acts: { ...ACTS, ...HANDS, ...EMBED_ACTS },
  // prettier-ignore
  weights: {
    click: 34, command: 16, key: 10, time: 8, drops: 4, offer: 8, variant: 6, width: 3, backdrop: 4, attribute: 2,
    listener: 2, move: 2, attention: 1, jump: 1, play: 4, round: 1, help: 1, hide: 1, fold: 1, scroll: 1, reveal: 6,
  },
  probes: PROBES,
  routes: ROUTES,
  async audit() {
    await auditSaves();
    auditOffer();
  },
  screens: () => [...gameScreens(), ...offerScreens(), ...layoutScreens()],
  figures: gameFigures,
});
