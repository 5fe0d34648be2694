// A lesson's progress agrees with what was played, and is never lost. The tally comes from the game's events alone.
import { check } from './invariants.js';
import { count, journal } from './journal.js';
import { around, everything, lesson, openModals } from './screen.js';

/** By a task's label, which is its piece limit, so that a round's state tells the task. */
const tallies = (journal.notes.tallies ??= {});

/** A loaded round counts only if it ends as the task's, so for counts there is a `least` and a `most`. */
const tallyOf = (label) =>
  (tallies[label] ??= {
    solved: false,
    least: { attempts: 0, hints: 0 },
    most: { attempts: 0, hints: 0 },
  });

let before;
let isSureToCount = false;

function add(what, { task }, isSure) {
  const { least, most } = tallyOf(task.pieceLimit);
  most[what]++;
  if (isSure) least[what]++;
}

function noteState({ detail: state }) {
  if (state.roundNumber !== (before?.roundNumber ?? 0)) {
    // One that is paused before the lesson has heard of it counts only at its end.
    const plays = state.status === 'playing' && lesson.state.status === 'playing';
    // One that an earlier listener has replaced was never shown, and is no try.
    const isCurrent = state.roundNumber === lesson.state.roundNumber;
    isSureToCount = plays && isCurrent && !state.loaded && !before?.loaded;
    add('attempts', state, isSureToCount);
  }
  // A hint that an earlier listener has ended, as by a pause, was never shown.
  if (state.outlook && !before?.outlook) add('hints', state, isSureToCount && !!lesson.state.outlook);
  before = state;
}

function noteEnd({ detail: { won, assisted, matchesPage, mode } }) {
  const { goalLines, goalFeat, pieceLimit } = before.task;
  const isPuzzle = goalLines || goalFeat;
  // A marathon cannot be won, and is done once it has ended.
  const solves = isPuzzle ? won : !assisted && (won || mode === 'marathon');
  if (!matchesPage || !solves) return;
  tallyOf(pieceLimit).solved = true;
  count('progress', isPuzzle ? 'puzzle solved' : 'tournament played');
}

let asksToForget = false;
let mayForget = false;

function noteClick(event) {
  const button = event.composedPath().find(({ localName }) => localName === 'button');
  if (button?.part.contains('yes')) mayForget ||= asksToForget;
  else if (button?.part.contains('afresh')) asksToForget = true;
}

function noteForgetting({ detail }) {
  if (!mayForget || detail.tasks.some(({ attempts }) => attempts)) return;
  // A task that the page has taken out keeps its progress.
  for (const { label } of detail.tasks) delete tallies[label];
  count('progress', 'started afresh');
}

// Not captured: like the lesson's own listener, it comes after those that the monkey has set.
lesson.addEventListener('tetris-state', noteState);
lesson.addEventListener('tetris-over', noteEnd, true);
lesson.addEventListener('tetris-progress', noteForgetting, true);
addEventListener('click', noteClick, true);

export function auditProgress() {
  mayForget = false;
  if (!openModals().length) asksToForget = false;
  // Off the page, it follows neither its tasks nor the storage.
  if (!lesson.isConnected) return;
  const { tasks, solved } = lesson.progress;
  for (const task of tasks) {
    const { least, most, ...tally } = tallyOf(task.label);
    const complain = (what, played) =>
      `Progress: task ${task.label} has ${what} ${task[what]}, not ${played}.`;
    check(task.solved === tally.solved, complain('solved', tally.solved));
    for (const what of ['attempts', 'hints']) {
      const isInRange = task[what] >= least[what] && task[what] <= most[what];
      check(isInRange, complain(what, `${least[what]} to ${most[what]}`));
      // What it has once shown, it may not lose.
      least[what] = task[what];
    }
  }
  const ticked = everything(lesson.shadowRoot).filter(
    (element) =>
      element.matches('[part~=solved-task]') &&
      !around(element).some(({ localName }) => localName === 'tetris-dialog'),
  ).length;
  check(ticked === solved, `Progress: the list ticks ${ticked} tasks, but ${solved} are solved.`);
}
