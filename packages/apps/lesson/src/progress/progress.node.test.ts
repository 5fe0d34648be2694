import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readHandIn, readTask, setupOfTask, writeReplay } from '@tetris-elements/formats';
import { assisted } from '../../../../core/engine/src/index.js';
import { play } from '../../../../core/engine/test/player.js';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { newComputer, removeComputer } from '../../test/computer.js';
import { makeHandIn } from '../hand-in/hand-in.js';
import { LocalStore } from './local-store.js';
import { Progress } from './progress.js';

const task = (fields) => readTask(fields).value;
const oneRow = (row) => task({ startBoard: row, queue: 'I', goalLines: 1, pieceLimit: 1 });
const [DROP, LEFT, RIGHT] = ['XXX....XXX', 'XX....XXXX', 'XXXX....XX'].map(oneRow);
const CUP = task({ label: 'Cup', rules: 'modern', mode: 'marathon', seed: '7b', pieceLimit: 2 });

function openTab(tasks) {
  const progress = new Progress(new LocalStore('default', 'Week'));
  progress.setLesson({ name: '', label: 'Week', tasks });
  return progress;
}

/** Plays a task to its end: the actions, and then drops. */
function attempt(progress, index, actions = [], { withHelp = false, isTooLong = false } = {}) {
  progress.goTo(index);
  progress.count('attempts');
  if (withHelp) progress.count('hints');
  const player = play(setupOfTask(progress.task));
  for (const action of actions) player.tap(action);
  while (!player.round.outcome) player.tap('hard-drop');
  const replay = writeReplay(withHelp ? assisted(player.round) : player.round);
  progress.recordResult({ ...replay.result, assisted: withHelp }, isTooLong ? null : replay);
}

const handedIn = (progress, pupil = 'A') =>
  readHandIn(JSON.parse(JSON.stringify(makeHandIn(pupil, progress)))).value;
const markOf = ({ solved, helped }) => (solved ? (helped ? 'helped' : 'solved') : 'open');
const marksOf = (progress) => handedIn(progress).results.map(markOf);

describe('a result', () => {
  beforeEach(newComputer);
  afterEach(removeComputer);

  it('stays clean after practice with a hint and the solution', () => {
    const tab = openTab([DROP]);
    attempt(tab, 0);
    attempt(tab, 0, [], { withHelp: true });
    tab.recordSolutionSeen();
    attempt(tab, 0);
    expect(marksOf(tab)).to.eql(['solved']);
  });

  it('with help is replaced by a clean one, unless the solution was watched before that', () => {
    const tab = openTab([DROP, LEFT]);
    attempt(tab, 0, [], { withHelp: true });
    attempt(tab, 0);
    attempt(tab, 1, ['left'], { withHelp: true });
    tab.recordSolutionSeen();
    attempt(tab, 1, ['left']);
    expect(marksOf(tab)).to.eql(['solved', 'helped']);
    expect(handedIn(tab).results[0].replay.setup).to.not.have.property('assisted');
  });

  it('that was too long to record is not handed in with the replay of a lost try', () => {
    const tab = openTab([LEFT]);
    attempt(tab, 0);
    attempt(tab, 0, ['left'], { isTooLong: true });
    expect(handedIn(tab).results[0]).to.include({ solved: true, replay: null });
  });

  it('is lowered by no later action, in either of two tabs', () => {
    const tasks = [LEFT, DROP, CUP, { ...CUP, label: 'Final' }];
    const steps = fc.array(
      fc.record({
        tab: fc.nat(1),
        index: fc.nat(tasks.length - 1),
        kind: fc.constantFrom('try', 'try', 'try', 'hint', 'solution', 'reload', 'full'),
        actions: fc.array(fc.constantFrom('left', 'left', 'rotate-right', 'soft-drop'), { maxLength: 2 }),
        withHelp: fc.boolean(),
        isTooLong: fc.constantFrom(false, false, false, true),
      }),
      { maxLength: 30, size: 'max' },
    );
    const MARKS = ['open', 'helped', 'solved'];
    const seen = new Set();
    forAll(100, [steps], (list) => {
      newComputer();
      const tabs = [openTab(tasks), openTab(tasks)];
      // The first looks on from a new tab at what is stored. A tab also has what the full storage has refused.
      const look = () => [openTab(tasks), ...tabs].map((tab) => handedIn(tab).results);
      let before = look();
      for (const { tab: which, index, kind, actions, ...how } of list) {
        const tab = tabs[which];
        if (kind === 'full') localStorage.setFull(how.withHelp);
        else if (kind === 'reload') tabs[which] = tab.isStored ? openTab(tasks) : tab;
        else if (kind === 'try')
          attempt(tab, index, actions, { ...how, withHelp: how.withHelp && index < 2 });
        else if (index < 2) {
          tab.goTo(index);
          if (kind === 'hint') tab.count('hints');
          else tab.recordSolutionSeen();
        }
        const now = look();
        for (const [place, result] of now.flat().entries()) {
          const earlier = before.flat()[place];
          seen.add(`${markOf(earlier)} to ${markOf(result)}`);
          expect(MARKS.indexOf(markOf(result))).to.be.at.least(MARKS.indexOf(markOf(earlier)));
          if (earlier.solved && earlier.replay) expect(result.replay).to.not.equal(null);
          if (earlier.replay && markOf(result) === markOf(earlier))
            expect(result.replay.result.score).to.be.at.least(earlier.replay.result.score);
        }
        before = now;
      }
    });
    expect([...seen]).to.include.members(['open to helped', 'open to solved', 'helped to solved']);
  });
});

describe('progress of version 1', () => {
  beforeEach(newComputer);
  afterEach(removeComputer);

  it('has help with any hint, until a clean try replaces it, and gets none from later hints', () => {
    const items = JSON.parse(readFileSync(new URL('../../test/progress-v1.json', import.meta.url), 'utf8'));
    const store = (changes) => {
      for (const [name, item] of Object.entries(items))
        localStorage.setItem(name.replace('Week 1', 'Week'), JSON.stringify({ ...item, ...changes }));
      return openTab([DROP]);
    };
    const clean = store({});
    attempt(clean, 0, [], { withHelp: true });
    expect(marksOf(clean)).to.eql(['solved']);
    const hinted = store({ hints: 1 });
    expect(marksOf(hinted)).to.eql(['helped']);
    attempt(hinted, 0);
    expect(marksOf(hinted)).to.eql(['solved']);
  });
});

describe('two lessons with one name', () => {
  beforeEach(newComputer);
  afterEach(removeComputer);

  it('keep their own tasks and their own pupil when the other is started afresh', () => {
    const [week1, week2] = [openTab([DROP, LEFT]), openTab([LEFT, RIGHT])];
    attempt(week1, 0);
    attempt(week1, 1, ['left']);
    const { work } = handedIn(week1, 'Anna');
    attempt(week2, 1, ['right']);
    week2.clear();
    expect([week2.solved, week2.work]).to.eql([0, null]);
    attempt(week2, 1, ['right']);
    expect(handedIn(week2, 'Ben').work).to.include({ pupil: 'Ben' }).and.not.include({ id: work.id });
    expect(marksOf(openTab([DROP, LEFT]))).to.eql(['solved', 'open']);
    expect(openTab([DROP, LEFT]).work).to.eql(work);
  });

  it('leave no name on the computer once both are started afresh', () => {
    const weeks = [openTab([DROP, LEFT]), openTab([LEFT, RIGHT])];
    for (const week of weeks) for (const index of [0, 1]) attempt(week, index);
    handedIn(weeks[0], 'Anna');
    for (const week of weeks) week.clear();
    expect(Object.keys(localStorage)).to.eql([]);
  });
});

describe('two tasks with equal attributes', () => {
  beforeEach(newComputer);
  afterEach(removeComputer);
  const FINAL = { ...CUP, label: 'Final' };
  const attemptsOf = (tasks) => handedIn(openTab(tasks)).results.map(({ attempts }) => attempts);

  it('keep their results when they are moved, reworded or one is removed', () => {
    const tab = openTab([CUP, FINAL]);
    for (const index of [0, 1, 1]) attempt(tab, index);
    expect(attemptsOf([FINAL, CUP])).to.eql([2, 1]);
    attempt(openTab([FINAL, CUP]), 0);
    const reworded = { ...CUP, text: 'Be quick.' };
    expect(attemptsOf([reworded, FINAL])).to.eql([1, 3]);
    expect(attemptsOf([FINAL, reworded])).to.eql([3, 1]);
    expect(attemptsOf([FINAL])).to.eql([3]);
  });

  it('are started afresh wherever they have moved', () => {
    attempt(openTab([CUP, FINAL]), 1);
    const tab = openTab([FINAL]);
    tab.clear();
    expect([tab.record.attempts, ...attemptsOf([CUP, FINAL])]).to.eql([0, 0, 0]);
  });
});
