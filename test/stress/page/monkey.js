// The monkey's steps. It runs in the page, and returns to its driver only for real input.
import { ACTS, realInput } from './acts.js';
import { below, oneIn, pick, weighted } from './chance.js';
import { check, checkScreen } from './invariants.js';
import { auditSaves } from './ledger.js';
import { PROBES } from './probes.js';
import { app, dialogName, focused, games, openModals } from './screen.js';
import { activation, settle } from './world.js';

// prettier-ignore
const WEIGHTS = {
  command: 24, click: 30, key: 10, time: 8, drops: 4, attribute: 5, listener: 3, move: 3, attention: 2, jump: 2,
  play: 4, part: 1, responder: 1,
};

const errors = [];
addEventListener('error', ({ error, message }) => errors.push(error?.stack ?? message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(`Unhandled: ${reason?.stack ?? reason}`));
// The warnings about nonsense are as they should be, and would only keep the driver busy.
console.warn = () => {};

const coverage = {};
const history = [];
let step = 0;
let digest = 0;
let awaitsInput = false;

function count(group, name) {
  (coverage[group] ??= {})[name] = (coverage[group][name] ?? 0) + 1;
}

function log(kind, words) {
  count('acts', kind.startsWith('in ') ? 'inside a listener' : kind);
  if (kind === 'click') count('controls', words);
  history.push(`${step} ${kind}: ${words}`);
}

for (const target of games) {
  target.addEventListener('tetris-over', ({ detail }) => count('endings', detail.reason));
  target.addEventListener(
    'tetris-saved',
    ({ detail }) =>
      detail.ok ||
      count(
        'saves',
        detail.reason.match(/^(timeout|no-responder|denied|full|blocked|closed|offline)$/)?.[0] ?? 'failed',
      ),
  );
}

async function act() {
  if (oneIn(40)) {
    const [name, target] = [pick(Object.keys(PROBES)), pick(games)];
    log(name, target.id);
    return PROBES[name](target);
  }
  // A burst meets the work that its first act has left under way.
  for (let acts = oneIn(4) ? 2 + below(4) : 1; acts > 0; acts--) {
    const kind = weighted(WEIGHTS);
    const byPlayer = kind === 'click' || kind === 'key';
    // Only a script can meet a screen that has yet to render.
    if (byPlayer || kind === 'time' || kind === 'jump') for (let turns = 0; turns < 50; turns++) await null;
    activation.isActive = byPlayer || oneIn(2);
    log(kind, ACTS[kind](log));
  }
}

async function inspect() {
  await settle();
  // The browser takes the focus from a hidden element only with its next picture.
  if (!focused().checkVisibility()) {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await settle();
  }
  await auditSaves(count);
  check(!errors.length, `Exception: ${errors[0]}`);
  checkScreen();

  const screens = openModals().map(dialogName);
  for (const { id, isConnected, state } of games)
    screens.push(`${id} ${isConnected ? state.status : 'removed'}`);
  if (app.state.loaded) screens.push('app loaded');
  for (const screen of screens) count('screens', screen);
  const trace = screens + games.map(({ state }) => [state.elapsed, state.score, state.piece?.cells]).join();
  for (const character of trace) digest = (Math.imul(digest, 31) + character.charCodeAt(0)) >>> 0;
}

/** Goes on to step `last`, or to a failure, or until it wants real `input` and then another call. */
export async function run(last) {
  try {
    if (awaitsInput || !step) await inspect();
    awaitsInput = false;
    while (step < last) {
      step++;
      const input = oneIn(20) && realInput();
      if (input) {
        log(`real ${input[0]}`, `${input.slice(1).join(' ')}`);
        activation.isActive = awaitsInput = true;
        return { input };
      }
      await act();
      await inspect();
    }
    return { step, coverage, digest, history };
  } catch (error) {
    return {
      step,
      coverage,
      digest,
      history,
      failure: errors.length ? `Exception: ${errors[0]}` : error.message,
    };
  }
}
