import { describe, it } from 'node:test';
import {
  applyInput,
  isClosed,
  isResting,
  place,
  placements,
  startRound,
  WIDTH,
} from '@tetris-elements/engine';
import { readLesson, setupOfTask, taskKeys, writeLesson } from '@tetris-elements/formats';
import { Translator } from '@tetris-elements/i18n';
import { solve } from '@tetris-elements/solver';
import { expect } from 'chai';
import { splitAtButtonNames } from '../play/button-names.js';
import { course } from './index.js';

const lesson = course(new Translator());
const roundOf = (task) => startRound(setupOfTask(task));

function moveOf(before, placement) {
  const { round, happenings } = place(before, placement);
  const { lock } = happenings.find(({ type }) => type === 'lock');
  return { ...placement, round, lines: lock.lines, type: lock.piece.type };
}

/** Every way to win, as lists of moves. It does not use the solver, so it is a second opinion. */
function winsFrom(round) {
  if (round.outcome) return round.outcome.won ? [[]] : [];
  if (lacksBlocks(round)) return [];
  return placements(round).flatMap((placement) => {
    const move = moveOf(round, placement);
    return winsFrom(move.round).map((rest) => [move, ...rest]);
  });
}

function lacksBlocks({ setup, stack, lines, lockedPieces }) {
  const wanted = (setup.goalLines ?? (setup.goalFeat === 'four' ? 4 : 1)) - lines;
  const filled = stack.map((row) => row.replaceAll('.', '').length).sort((a, b) => b - a);
  const missing = filled.slice(0, wanted).reduce((sum, count) => sum - count, wanted * WIDTH);
  return missing > 4 * (setup.pieceLimit - lockedPieces);
}

const columnsOf = ({ cells }) => [...new Set(cells.map(([x]) => x + 1))].sort((a, b) => a - b);
const columnOf = ({ round }, column) => round.stack.map((row) => row[column - 1]).join('');
const covers = (move, column) => /[^.]\./.test(columnOf(move, column));
const hasHole = (move) => Array.from({ length: WIDTH }, (_, x) => covers(move, x + 1)).includes(true);
const isAt = (move, ...columns) => columnsOf(move).join() === columns.join();
const taps = (pattern) => (moves) => moves.some(({ actions }) => pattern.test(actions.join(' ')));
const clears = (count) => (moves) => moves.some(({ lines }) => lines === count);
const spins = (count) => (moves) => moves.some(({ lines, spin }) => spin && lines === count);
const holds = (count) => (moves) => moves.filter(({ hold }) => hold).length >= count;
const empties = (moves) => moves.at(-1).round.stack.length === 0;
const goesUnder = taps(/soft-drop (left|right|rotate)/);
const turnsLate = taps(/soft-drop.* rotate/);

/** What every way to win has to do. */
const NEEDS = {
  'Your first line': clears(1),
  'To the left': taps(/^left/),
  'To the right': taps(/^right/),
  'Stand it up': taps(/rotate/),
  'Two at once': clears(2),
  'Upside down': taps(/(rotate-\w+) .*\1/),
  'The other way round': taps(/rotate-left/),
  'Lay them flat': (moves) => moves.every((move) => columnsOf(move).length >= 3),
  'Leave no holes': (moves) => !moves.some(hasHole),
  'A step for the S': ([s]) => isAt(s, 3, 4),
  'Mirror twins': ([z, s]) => isAt(z, 8, 9) && isAt(s, 2, 3),
  'What comes next?': ([l]) => isAt(l, 8, 9, 10),
  'A new plan': ([l]) => isAt(l, 1, 2),
  'Put it aside': holds(1),
  'Get it back': holds(2),
  'Four at once': clears(4),
  'Keep the shaft open': ([o]) => isAt(o, 2, 3),
  'Save the I': (moves) => moves[0].hold && moves[2].type === 'I',
  'Under the roof': goesUnder,
  'One arm is enough': goesUnder,
  'Dig it out': ([first, second]) => first.lines === 1 && columnsOf(second).includes(2),
  'Do not bury it again': ([first]) => first.lines === 1 && !covers(first, 6),
  'A kick': turnsLate,
  'Screw it in': turnsLate,
  'Your first T-spin': spins(1),
  'T-spin double': spins(2),
  'Build the roof': (moves) => hasHole(moves[0]) && spins(2)(moves),
  'T-spin triple': spins(3),
  'Perfect clear': empties,
  'A jigsaw': empties,
  // Its hundreds of wins take too long to list.
  'From empty to empty': null,
};

/** The tasks whose text gives each step. `land` is Move down until the piece rests. */
const RECIPES = {
  'A kick': 'rotate-right land rotate-left',
  'Screw it in': 'rotate-right left land rotate-right',
  'Your first T-spin': 'rotate-right land rotate-right',
  'T-spin double': 'rotate-left right right land rotate-left',
  'T-spin triple': 'right right land left rotate-right',
};

function tap(round, action) {
  if (action === 'land')
    return isResting(round.stack, round.piece) ? round : tap(tap(round, 'soft-drop'), 'land');
  return applyInput(applyInput(round, { type: 'press', action }).round, { type: 'release', action }).round;
}

describe('the built-in course', () => {
  it('is a valid lesson of closed puzzles, in its teaching order', () => {
    expect(readLesson(writeLesson(lesson))).to.eql({ ok: true, value: { lesson, badTasks: [] } });
    expect(lesson.tasks.filter((task) => !isClosed(roundOf(task).setup))).to.eql([]);
    expect(lesson.tasks.map(({ label }) => label)).to.eql(Object.keys(NEEDS));
  });

  it('keeps its name and its tasks’ keys in German, so progress survives a change of language', () => {
    const german = course(new Translator('de'));
    expect([german.name, taskKeys(german.tasks)]).to.eql([lesson.name, taskKeys(lesson.tasks)]);
    expect(german.tasks.filter(({ text }, index) => text === lesson.tasks[index].text)).to.eql([]);
  });

  it('quotes nothing but the names of buttons, in each language', () => {
    for (const t of [new Translator('en'), new Translator('de')]) {
      const parts = course(t).tasks.flatMap(({ text }) => splitAtButtonNames(text, t));
      expect(parts.filter(({ text, action }) => /[“„]/.test(text) && !action)).to.eql([]);
      expect(parts.filter(({ action }) => action)).to.have.length.above(10);
    }
  });

  it('lets only the first task be won by dropping each piece as it comes', () => {
    const isWonByDropping = (task) => {
      let round = roundOf(task);
      while (!round.outcome) round = tap(round, 'hard-drop');
      return round.outcome.won;
    };
    expect(lesson.tasks.filter(isWonByDropping)).to.eql([lesson.tasks[0]]);
  });

  it('gives steps that win', () => {
    for (const [label, steps] of Object.entries(RECIPES)) {
      const round = roundOf(lesson.tasks.find((task) => task.label === label));
      expect([...steps.split(' '), 'hard-drop'].reduce(tap, round).outcome.won, label).to.be.true;
    }
  });

  for (const task of lesson.tasks) {
    it(`has a solution to “${task.label}” that wins without a half turn`, async () => {
      const { status, steps } = await solve(setupOfTask(task), { halfTurns: false });
      const { outcome } = steps.reduce((round, step) => place(round, step).round, roundOf(task));
      expect([status, outcome?.won]).to.eql(['solved', true]);
    });

    const need = NEEDS[task.label];
    if (!need) continue;
    it(`lets nobody win “${task.label}” without what it teaches`, () => {
      const wins = winsFrom(roundOf(task));
      const shortcuts = wins.filter((moves) => !need(moves));
      expect(wins).not.to.be.empty;
      expect(shortcuts.map((moves) => moves.map(({ actions }) => actions.join(' ')))).to.eql([]);
    });
  }
});
