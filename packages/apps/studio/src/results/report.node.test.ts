import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readLesson } from '@tetris-elements/formats';
import {
  DROP,
  handIn,
  handInJson,
  LEFT,
  lessonOf,
  moodleZip,
  play,
  RACE,
  RACE_TO_THE_END,
  TOP_OUT,
  tried,
} from '../../test/results-class.js';
import { marksOf, reportOn } from '../../test/results-report.js';
import { readFiles } from './read-files.js';

const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const dropped = tried(play(DROP, ['hard-drop']));

describe('a report', () => {
  it('gives a task without a title and a text no answer to another such task', async () => {
    const [before, after] = ['emmet', 'code'].map((kind) => ({ kind, answer: 'p' }));
    const answer = { solved: true, attempts: 1, answer: 'solved' };
    const report = (...others) =>
      reportOn([lessonOf([after, ...others])], handIn('Anna', lessonOf([before, ...others]), [answer]));
    expect((await report(DROP)).rows[0].results[0].mark).to.equal('absent');
    expect(await report()).to.equal(undefined);
  });

  it('keeps the results of two equal tasks when they change places', async () => {
    const [first, second] = [
      { ...DROP, label: 'Practice' },
      { ...DROP, label: 'Test' },
    ];
    const file = handIn('Anna', lessonOf([first, second]), [dropped]);
    expect(marksOf(await reportOn([lessonOf([second, first])], file))).to.eql([
      ['Anna', 'untried', 'solved'],
    ]);
  });

  it('reads hand-ins of version 1 as before, each as a pupil of its own', async () => {
    const { lesson } = readLesson(JSON.parse(fixture('../../../../core/formats/test/lesson-v1.json'))).value;
    const text = fixture('../../../../core/formats/test/hand-in-v1.json');
    const files = [text, text.replace('09:30', '10:30')].map((each) => new File([each], 'a.json'));
    const row = ['Schülerin 1', 'solved', 'helped', 'unsolved'];
    expect(marksOf(await reportOn([lesson], ...files))).to.eql([row, row]);
  });

  it('never lowers a pupil’s mark for one more hand-in', async () => {
    const lesson = lessonOf([LEFT]);
    const solution = play(LEFT, ['left', 'hard-drop']);
    const records = [
      {},
      tried(play(LEFT, ['hard-drop'])),
      { solved: true, attempts: 1 },
      { solved: true, helped: true, attempts: 1 },
      tried(solution, { helped: true, hints: 1 }),
      tried(solution),
    ];
    const order = ['untried', 'unsolved', 'no-replay', 'helped', 'solved'];
    const history = fc.array(fc.tuple(fc.constantFrom(...records), fc.nat(9)), {
      minLength: 2,
      maxLength: 5,
    });
    const isNeverLowered = async (handIns) => {
      const files = handIns.map(([record, minute]) =>
        handIn('Anna', lesson, [record], { id: 'a', at: `09:0${minute}` }),
      );
      const levelOf = async (some) => order.indexOf(marksOf(await reportOn([lesson], ...some))[0][1]);
      const levels = await Promise.all(files.map((file) => levelOf([file])));
      expect(await levelOf(files)).to.equal(Math.max(...levels));
    };
    await fc.assert(fc.asyncProperty(history, isNeverLowered), { seed: 1, numRuns: 60 });
  });

  it('counts a checked solution though another hand-in of the pupil has a damaged one', async () => {
    const lesson = lessonOf([DROP, LEFT]);
    const damaged = tried({ ...dropped.replay, log: '?' });
    const files = [[dropped], [damaged, damaged]].map((records) =>
      handIn('Anna', lesson, records, { id: 'a' }),
    );
    expect(marksOf(await reportOn([lesson], ...files))).to.eql([['Anna', 'solved', 'mismatch']]);
  });

  it('marks a copied replay that its player has bettered since', async () => {
    const cup = lessonOf([RACE]);
    const [early, late] = [TOP_OUT, RACE_TO_THE_END].map((actions) => [tried(play(RACE, actions))]);
    const files = [
      handIn('Anna', cup, early, { id: 'a' }),
      handIn('Anna', cup, late, { id: 'a' }),
      handIn('Ben', cup, early),
    ];
    const { rows } = await reportOn([cup], ...files);
    expect(rows[1].copies.get(0).map(({ name }) => name)).to.eql(['Anna', 'Ben']);
  });

  it('has one row for each of Moodle’s pupils, whatever names and work they share', async () => {
    const lesson = lessonOf([DROP]);
    const atSchool = handInJson('Max', lesson, [], { id: 'school' });
    const zip = moodleZip(
      ['Max Meier', 1, atSchool],
      ['Max Meier', 1, handInJson('Max', lesson), 'home.json'],
      ['Max Meier', 2, atSchool],
      ['Zoë', 3, handInJson('Zoë', lesson, [], { id: 'z' })],
    );
    const { rows } = await reportOn([lesson], zip, handIn('Zoë', lesson, [dropped], { id: 'z' }));
    expect(
      rows.map(({ sender, submissions, sameWork }) => [sender.number, submissions.length, sameWork]),
    ).to.eql([
      [1, 2, ['Max Meier']],
      [2, 1, ['Max Meier']],
      [3, 2, []],
    ]);
  });
});

describe('a saved table', () => {
  const text = fixture('../../test/results-v1.json');
  const changed = (change) => {
    const table = JSON.parse(text);
    change(table);
    return new File([JSON.stringify(table)], 'table.json');
  };
  const causesOf = async (...files) =>
    (await readFiles(files)).refused.map(({ path, cause }) => `${path}: ${cause}`);

  it('of version 1 opens with its lesson, its senders and its reasons', async () => {
    const file = new File([text], 'table.json');
    const report = await reportOn([], file);
    expect(marksOf(report)).to.eql([
      ['Anna Müller', 'solved', 'helped'],
      ['Ben', 'no-replay', 'untried'],
    ]);
    expect(report.rows.map(({ sender }) => sender?.number)).to.eql([7, undefined]);
    expect(await causesOf(file)).to.eql(['Cem.json: empty']);
  });

  it('loses only the hand-in that is damaged', async () => {
    const file = changed((table) => (table.handIns[1].handIn.results = 7));
    expect((await reportOn([], file)).rows).to.have.length(1);
    expect(await causesOf(file)).to.include('Ben.json: malformed');
  });

  it('is refused with a damaged lesson, and from a newer version', async () => {
    expect(await causesOf(changed((table) => (table.lessons[0].tasks[0].queue = '?')))).to.eql([
      'table.json: malformed',
    ]);
    expect(await causesOf(changed((table) => (table.version = 3)))).to.eql(['table.json: newer-version']);
  });

  it('is not opened from among the pupils’ files', async () => {
    const { handIns, lessons, refused } = await readFiles([moodleZip(['Ben', 8, text])]);
    expect([handIns, lessons, refused.map(({ cause }) => cause)]).to.eql([[], [], ['table-among-others']]);
  });

  it('may be larger than a hand-in', async () => {
    const padded = (json) => new File([json, ' '.repeat(10_000_000)], 'large.json');
    expect((await readFiles([padded(text)])).handIns).to.have.length(2);
    expect(await causesOf(padded(JSON.stringify(handInJson('Anna', lessonOf([DROP])))))).to.eql([
      'large.json: too-large',
    ]);
  });
});
