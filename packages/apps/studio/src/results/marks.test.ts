import { all, click, expect, pressKeys, textOf } from '../../../../../test/harness/index.js';
import { course } from '../../../lesson/src/authoring.js';
import {
  DROP,
  handIn,
  LEFT,
  lessonOf,
  play,
  RACE,
  RACE_TO_THE_END,
  TOP_OUT,
  tried,
  TWO_ROWS_THEN_TOP_OUT,
} from '../../test/results-class.js';
import {
  checked,
  dialogText,
  drop,
  footOf,
  leftOutOf,
  markAt,
  mountResults,
  rankingOf,
  statusOf,
  tableOf,
} from '../../test/results-tab.js';
import { forgetStudioData } from '../../test/storage.js';

beforeEach(forgetStudioData);

const lesson = lessonOf([DROP, LEFT]);
const dropped = play(DROP, ['hard-drop']);
const stepped = play(LEFT, ['left', 'hard-drop']);
const missed = play(LEFT, ['hard-drop']);

describe('a result', () => {
  it('is solved, solved with help, not solved or not tried', async () => {
    const tab = await mountResults(lesson);
    const undone = play(DROP, ['hard-drop'], { withHelp: true });
    await drop(
      tab,
      handIn('Pupil 10', lesson, [tried(dropped, { sawSolution: true, helped: true }), { attempts: 2 }]),
      handIn('Pupil 1', lesson, [tried(dropped), tried(stepped, { hints: 1, helped: true })]),
      handIn('Pupil 2', lesson, [tried(undone), tried(missed)]),
      handIn('Pupil 3', lesson),
    );
    expect(tableOf(tab)).to.eql([
      ['Pupil 1', '2', 'Solved', 'Solved with help'],
      ['Pupil 2', '1', 'Solved with help', 'Not solved'],
      ['Pupil 3', '0', 'Not tried', 'Not tried'],
      ['Pupil 10', '1', 'Solved with help', 'Not solved'],
    ]);
    expect(statusOf(tab)).to.equal('4 hand-ins checked.');
  });

  const forgeries = {
    'the replay of another task': [dropped, 'is not of your task'],
    'a replay with more pieces than the task allows': [
      play(LEFT, ['left', 'hard-drop'], { setup: { pieceLimit: 2 } }),
      'is not of your task',
    ],
    'a replay under the first rules, which deal further pieces': [
      play(LEFT, ['left', 'hard-drop'], { setup: { revision: 1 } }),
      'is not of your task',
    ],
    'a replay that loses': [missed, 'does not solve the task'],
    'a replay whose result was edited': [
      { ...missed, result: stepped.result },
      'does not end with the result',
    ],
    'a damaged replay': [{ ...stepped, log: '<b>' }, 'The data is damaged.'],
  };
  for (const [what, [replay, cause]] of Object.entries(forgeries)) {
    it(`is a mismatch with ${what}, and spoils no other`, async () => {
      const tab = await mountResults(lesson);
      await drop(tab, handIn('Pupil A', lesson, [tried(dropped), tried(replay, { solved: true })]));
      expect(tableOf(tab)).to.eql([['Pupil A Mismatch: 1', '1', 'Solved', 'Mismatch']]);
      await click(markAt(tab, 0, 1));
      expect(dialogText(tab)).to.include(cause);
      await pressKeys('Escape');
    });
  }

  it('stays solved without help, whatever help came in a later try', async () => {
    const tab = await mountResults(lesson);
    await drop(
      tab,
      handIn('Pupil A', lesson, [tried(dropped, { attempts: 2, hints: 3, sawSolution: true })]),
    );
    expect(tableOf(tab)).to.eql([['Pupil A', '1', 'Solved', 'Not tried']]);
  });

  it('is counted apart without a replay, and not as unsolved', async () => {
    const tab = await mountResults(lesson);
    await drop(
      tab,
      handIn('Pupil A', lesson, [{ solved: true, attempts: 1 }, tried(stepped)]),
      handIn('Pupil B', lesson, [tried(dropped)]),
    );
    expect(tableOf(tab)[0]).to.eql(['Pupil A', '1 +1?', 'Solved, no replay', 'Solved']);
    expect(footOf(tab)).to.eql(['Solved by In all: 2 pupils', '', '1 +1?', '1']);
  });

  it('earns nothing in a task that cannot be failed, unless that has a minimum score', async () => {
    const marathon = { ...RACE, label: 'Marathon', mode: 'marathon' };
    const [few, many] = [TOP_OUT, TWO_ROWS_THEN_TOP_OUT].map((actions) => play(marathon, actions));
    const both = lessonOf([marathon, { ...marathon, minScore: many.result.score }]);
    const tab = await mountResults(both);
    await drop(
      tab,
      handIn('A', both, [tried(few, { solved: true }), tried(few)]),
      handIn('B', both, [{}, tried(many, { solved: true })]),
    );
    expect(tableOf(tab)).to.eql([
      ['A', '0', 'Played, not graded', 'Not solved'],
      ['B', '1', 'Not tried', 'Solved'],
    ]);
    expect(footOf(tab).slice(2)).to.eql(['–', '1']);
  });

  it('follows its task when the lesson is reordered, and no longer counts when the task is changed', async () => {
    const tab = await mountResults(lesson);
    await drop(tab, handIn('Pupil A', lesson, [tried(dropped), tried(missed)]));
    tab.lesson = lessonOf([LEFT, { ...DROP, label: 'Renamed' }], { label: 'Retitled' });
    await checked(tab);
    expect(tableOf(tab)).to.eql([['Pupil A', '1', 'Not solved', 'Solved']]);
    tab.lesson = lessonOf([LEFT, { ...DROP, queue: 'IO' }]);
    await checked(tab);
    expect(tableOf(tab)).to.eql([
      ['Pupil A Tasks not in this lesson: 1', '0', 'Not solved', 'Not in the file'],
    ]);
  });
});

describe('another lesson’s file', () => {
  const lastWeek = (tasks) => lessonOf(tasks, { name: 'week-0', label: 'Week 0' });

  it('is left out, though it has the lesson’s name, until the studio has its tasks', async () => {
    const tab = await mountResults(lessonOf([LEFT]));
    await drop(tab, handIn('Pupil A', lessonOf([DROP]), [tried(dropped)]));
    expect(leftOutOf(tab)).to.eql([
      'Pupil A.json None of your lessons has its tasks. It is from “Week 1”: open that lesson on the Write tab.',
    ]);
    expect(tableOf(tab)).to.eql([]);
    tab.lessons = [lessonOf([DROP])];
    await checked(tab);
    expect([leftOutOf(tab), tableOf(tab)]).to.eql([[], [['Pupil A', '1', 'Solved']]]);
  });

  it('is in the table of its own lesson, and the built-in course is one', async () => {
    const tab = await mountResults(lesson);
    tab.lessons = [lesson, lastWeek([DROP])];
    await drop(
      tab,
      handIn('A', lesson),
      handIn('B', lastWeek([DROP]), [tried(dropped)]),
      handIn('C', lastWeek([DROP])),
      handIn('D', course(tab.context.t)),
    );
    const choice = tab.shadowRoot.getElementById('lesson');
    expect([...choice.options].map(({ text }) => text)).to.eql([
      'Week 1 (1 pupil)',
      'Week 0 (2 pupils)',
      'Tetris step by step (1 pupil)',
    ]);
    expect(tableOf(tab)).to.eql([
      ['B', '1', 'Solved'],
      ['C', '0', 'Not tried'],
    ]);
    Object.assign(choice, { selectedIndex: 2 }).dispatchEvent(new Event('change'));
    await checked(tab);
    expect(tableOf(tab).map(([name]) => name)).to.eql(['D']);
  });

  it('has a marked row if the lessons share a task', async () => {
    const tab = await mountResults(lesson);
    await drop(tab, handIn('Pupil A', lastWeek([DROP]), [tried(dropped)]));
    expect(tableOf(tab)).to.eql([['Pupil A From another lesson', '1', 'Solved', 'Not in the file']]);
  });
});

describe('a duplicate', () => {
  it('of a file counts once, whatever it is called and however it is indented', async () => {
    const tab = await mountResults(lesson);
    const file = handIn('Pupil A', lesson, [tried(dropped)]);
    const copy = new File([JSON.stringify(JSON.parse(await file.text()), null, 2)], 'second.json');
    await drop(tab, file, copy);
    expect(tableOf(tab)).to.have.length(1);
    expect(leftOutOf(tab)).to.eql(['second.json It is the same as “Pupil A.json”, and counts once.']);
  });

  it('of a name keeps both rows, as two pupils may have that name', async () => {
    const tab = await mountResults(lesson);
    await drop(
      tab,
      handIn('pupil  a\u0308', lesson, [tried(dropped)], { at: '10:00' }),
      handIn('Pupil Ä', lesson),
    );
    const [earlier, later] = tableOf(tab);
    expect(earlier[0]).to.match(/^Pupil Ä .*9:30.* Name is repeated$/);
    expect(later[0]).to.match(/^pupil ä .*10:00.* Name is repeated$/);
  });

  it('of a piece of work is marked under both names, however short its replays are', async () => {
    const tab = await mountResults(lesson);
    const work = { id: 'one', first: 'Anna' };
    await drop(tab, handIn('Ben', lesson, [tried(dropped)], work));
    expect(tableOf(tab)).to.eql([['Ben Same work as Anna', '1', 'Solved', 'Not tried']]);
    await drop(tab, handIn('Anna', lesson, [tried(dropped)], work));
    expect(tableOf(tab).map(([name]) => name)).to.eql(['Anna Same work as Ben', 'Ben Same work as Anna']);
  });

  it('of a pupil is one row with the best of both, of which one can be removed', async () => {
    const tab = await mountResults(lesson);
    await drop(
      tab,
      handIn('Anna', lesson, [tried(dropped), tried(missed)], { id: 'one', fileName: 'early.json' }),
      handIn('anna', lesson, [{}, tried(stepped)], { id: 'one', at: '10:00', fileName: 'late.json' }),
    );
    expect(tableOf(tab)).to.eql([['anna Best of 2 hand-ins', '2', 'Solved', 'Solved']]);
    expect(footOf(tab)).to.eql(['Solved by In all: 1 pupil', '', '1', '1']);
    await click(/^anna/);
    await click(all('.facts button', tab)[1]);
    await checked(tab);
    expect(tableOf(tab)).to.eql([['Anna', '1', 'Solved', 'Not solved']]);
  });

  it('of a replay is marked in both rows, unless it is short enough to agree by chance', async () => {
    const tab = await mountResults(lesson);
    const wandering = (pace) => play(LEFT, ['left', 'right', 'left', 'right', 'left', 'hard-drop'], { pace });
    const results = (pace) => [tried(dropped), tried(wandering(pace))];
    await drop(
      tab,
      handIn('A', lesson, results(300)),
      handIn('B', lesson, results(300)),
      handIn('C', lesson, results(301)),
    );
    expect(tableOf(tab)).to.eql([
      ['A Same replay: 1', '2', 'Solved', 'Solved, Same replay'],
      ['B Same replay: 1', '2', 'Solved', 'Solved, Same replay'],
      ['C', '2', 'Solved', 'Solved'],
    ]);
  });
});

describe('a tournament', () => {
  const cup = lessonOf([RACE]);
  const race = (pupil, options, actions = RACE_TO_THE_END) =>
    handIn(pupil, cup, [tried(play(RACE, actions, options))], { id: pupil.toLowerCase().replace(' ', '') });

  it('ranks by time, then those who did not finish by their lines', async () => {
    const tab = await mountResults(cup);
    await drop(
      tab,
      race('A', {}, TOP_OUT),
      race('B', { pace: 100 }),
      race('C', {}, TWO_ROWS_THEN_TOP_OUT),
      race('D', { pace: 50 }),
    );
    expect(rankingOf(tab)).to.eql([
      ['1', 'D', '0:17.000'],
      ['2', 'B', '0:34.000'],
      ['3', 'C', 'Not finished (lines: 2)'],
      ['4', 'A', 'Not finished (lines: 0)'],
    ]);
  });

  it('leaves out help, another seed, an edited time and a bare claim', async () => {
    const tab = await mountResults(cup);
    const honest = play(RACE, RACE_TO_THE_END, { pace: 90 });
    await drop(
      tab,
      race('Honest', { pace: 100 }),
      race('Helped', { pace: 50, withHelp: true }),
      race('Other seed', { pace: 60, setup: { seed: 1 } }),
      handIn('Edited', cup, [tried({ ...honest, result: { ...honest.result, elapsed: 1000 } })]),
      handIn('Bare', cup, [{ solved: true, attempts: 1 }]),
    );
    expect(rankingOf(tab)).to.eql([['1', 'Honest', '0:34.000']]);
  });

  it('says why a high score ranks below a low one', async () => {
    const ultra = { ...RACE, mode: 'ultra' };
    const lasted = play(ultra, RACE_TO_THE_END.slice(0, 119), { pace: 1000, until: 120_000 });
    const ended = play(ultra, [...RACE_TO_THE_END, ...TOP_OUT], { pace: 10 });
    const tab = await mountResults(lessonOf([ultra]));
    await drop(tab, handIn('A', tab.lesson, [tried(ended)]), handIn('B', tab.lesson, [tried(lasted)]));
    expect(ended.result.score).to.be.above(lasted.result.score);
    expect(rankingOf(tab)).to.eql([
      ['1', 'B', `Score: ${lasted.result.score.toLocaleString('en')}`],
      ['2', 'A', `Ended before the time was up (score: ${ended.result.score.toLocaleString('en')})`],
    ]);
  });

  it('gives a pupil one place, lets equals share theirs, and names a copy', async () => {
    const tab = await mountResults(cup);
    await drop(
      tab,
      race('A', { pace: 60 }),
      race('A', { pace: 50 }),
      race('B', { pace: 50 }),
      race('C', { pace: 100 }),
    );
    expect(rankingOf(tab)).to.eql([
      ['1', 'A Same replay as B', '0:17.000'],
      ['1', 'B Same replay as A', '0:17.000'],
      ['3', 'C', '0:34.000'],
    ]);
  });

  it('names no more than three of those who have the same replay', async () => {
    const tab = await mountResults(cup);
    await drop(tab, ...[...'ABCDE'].map((pupil) => race(pupil, {}, TOP_OUT)));
    expect(rankingOf(tab)[1][1]).to.equal('B Same replay as A, C, D, …');
  });

  it('can be chosen among several, and ranks by score where there is no race', async () => {
    const marathon = { ...RACE, label: 'Marathon', mode: 'marathon', seed: null };
    const both = lessonOf([RACE, marathon]);
    const [few, many] = [TOP_OUT, TWO_ROWS_THEN_TOP_OUT].map((actions) => play(marathon, actions));
    const tab = await mountResults(both);
    await drop(tab, handIn('A', both, [{}, tried(few)]), handIn('B', both, [{}, tried(many)]));
    expect(rankingOf(tab)).to.eql([]);
    Object.assign(all('#tournament', tab)[0], { selectedIndex: 1 }).dispatchEvent(new Event('change'));
    await checked(tab);
    expect(rankingOf(tab)).to.eql([
      ['1', 'B', `Score: ${many.result.score.toLocaleString('en')}`],
      ['2', 'A', `Score: ${few.result.score}`],
    ]);
    expect(textOf(tab)).to.include('everyone had different pieces');
  });
});
