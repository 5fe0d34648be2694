// The steps of any monkey. It runs in the page, and returns to its driver only for real input or a reload.
import { below, oneIn, pick, weighted } from './chance.js';
import { realInput } from './hands.js';
import { check, checkScreen } from './invariants.js';
import { count, journal, keepJournal, log, trace } from './journal.js';
import { dialogName, focused, openModals } from './screen.js';
import { lookIfMoved } from './sight.js';
import { activation, nextPicture, rendered, settle } from './world.js';

const BY_PLAYER = ['click', 'key', 'button', 'type', 'file', 'remote', 'backdrop'];

const RELOAD_STEPS = 100;

const errors = [];
addEventListener('error', ({ error, message }) => errors.push(error?.stack ?? message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(`Unhandled: ${reason?.stack ?? reason}`));
// The warnings about nonsense are as they should be, and would only keep the driver busy.
console.warn = () => {};

/** A visit begins with each route in turn. */
const dueRoute = ({ routes = {} }) => Object.keys(routes)[journal.step - 1];

async function act(monkey) {
  const { acts, weights } = monkey;
  if (dueRoute(monkey) || oneIn(40)) {
    const probes = { ...monkey.probes, ...monkey.routes };
    const name = dueRoute(monkey) ?? pick(Object.keys(probes));
    log('probe', name);
    return probes[name](() => inspect(monkey));
  }
  // A burst meets the work that its first act has left under way.
  for (let left = oneIn(4) ? 2 + below(4) : 1; left > 0; left--) {
    const kind = weighted(weights);
    const byPlayer = BY_PLAYER.includes(kind);
    const passesTime = kind === 'time' || kind === 'jump';
    // A database that takes seconds to open counts as blocked. The page then says so, and a reload cannot find that work.
    if (passesTime && monkey.beforeReload) await settle();
    // Only a script can meet a screen that has yet to render.
    if (byPlayer || passesTime) await rendered();
    activation.isActive = byPlayer || oneIn(2);
    log(kind, acts[kind]());
  }
}

async function inspect(monkey) {
  await settle();
  await lookIfMoved();
  // The browser takes the focus from a hidden element only with its next picture.
  if (!focused().checkVisibility({ visibilityProperty: true })) {
    await nextPicture();
    await nextPicture();
    await settle();
  }
  check(!errors.length, 'An exception');
  await monkey.audit();
  checkScreen();
  const screens = [...openModals().map(dialogName), ...monkey.screens()];
  for (const screen of screens) count('screens', screen);
  trace(screens + monkey.figures());
}

/**
 * Gives the function that goes on to step `last`, or to a failure, or until it wants `input` and then another call.
 *
 * @param monkey Has `acts` and their `weights`; `probes`; `routes`, which are probes that lead through screens that
 * chance would seldom reach, and call their argument to have each inspected; an `audit` for after each step; the names
 * of the `screens` on show; and `figures` that must be alike in two runs of a seed.
 * With a `beforeReload`, the page is reloaded at each hundredth step.
 */
export function stepsOf(monkey) {
  async function nextInput() {
    if (monkey.beforeReload && journal.step % RELOAD_STEPS === 0) {
      await monkey.beforeReload();
      log('reload', '');
      keepJournal();
      return ['page', 'reload'];
    }
    const input = !dueRoute(monkey) && oneIn(20) && realInput();
    if (input) {
      log(`real ${input[0]}`, input.slice(1).join(' '));
      activation.isActive = true;
    }
    return input;
  }

  return async function run(last) {
    try {
      await inspect(monkey);
      while (journal.step < last) {
        journal.step++;
        const input = await nextInput();
        if (input) return { input };
        await act(monkey);
        await inspect(monkey);
      }
      return journal;
    } catch (error) {
      return { ...journal, failure: errors.length ? `Exception: ${errors[0]}` : error.message };
    }
  };
}
