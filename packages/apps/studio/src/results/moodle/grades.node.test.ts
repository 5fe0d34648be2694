import { describe, it } from 'node:test';
import { expect } from 'chai';
import { parseCsv, plainCsv } from '@tetris-elements/store/spreadsheet';
import {
  DROP,
  handIn,
  handInJson,
  LEFT,
  lessonOf,
  moodleZip,
  play,
  RACE,
  TOP_OUT,
  tried,
  worksheet,
} from '../../../test/results-class.js';
import { toEditedLesson, toTeachersLesson } from '../../lessons/edited-lesson.js';
import { readTable, writeTable } from '../table-file.js';
import { reportOn } from '../../../test/results-report.js';
import { readClassList } from './class-list.js';
import { gradeLines, matchPupils } from './grades.js';

const marathon = { ...RACE, mode: 'marathon' };
const lesson = lessonOf([DROP, LEFT, RACE, marathon]);
const one = [tried(play(DROP, ['hard-drop']))];
const two = [...one, tried(play(LEFT, ['left', 'hard-drop']))];
const csv = (...lines) => new File([lines.join('\n')], 'list.csv');
const courseList = (...names) =>
  csv(
    '"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"',
    ...names.map((name, index) => `${name},,,,p${index}@example.com,-`),
  );

/** Each row as its pupil's identifier, grade and warnings, or as its name and why it has no pupil. */
async function outcome(listFile, ...files) {
  const { matches, unmatched } = matchPupils(
    await reportOn([lesson], ...files),
    await readClassList(listFile),
  );
  return [
    ...matches.map(({ listed, grade, warnings }) => [listed.id, grade, ...warnings]),
    ...unmatched.map(({ row, reason }) => [row.name, reason]),
  ];
}

async function linesFor(listFile, ...files) {
  const list = await readClassList(listFile);
  const { matches } = matchPupils(await reportOn([lesson], ...files), list);
  return parseCsv(await plainCsv(gradeLines(matches, list, 'Week 1')).text());
}

describe('Moodle’s grading worksheet', () => {
  it('tells two pupils with one name apart, and grades no task that cannot be failed', async () => {
    const zip = moodleZip(
      ['Max Meier', 9, handInJson('Max', lesson, two)],
      [
        'Max Meier',
        8,
        handInJson('Max', lesson, [{}, {}, {}, tried(play(marathon, TOP_OUT), { solved: true })]),
      ],
    );
    const list = worksheet(
      [
        ['Max Meier', 8],
        ['Max Meier', 9],
      ],
      '10.00',
    );
    expect(await outcome(list, zip)).to.have.deep.members([
      ['Participant 8', 0],
      ['Participant 9', 6.67],
    ]);
  });

  it('comes back in its own language, with only the grades changed', async () => {
    const headings = 'ID,Name,ID-Nummer,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Feedback';
    const list = csv(
      headings,
      'Teilnehmer/in7,"Seán O\'Neil",5,Abgegeben,"15,00","15,00",Ja,-,-,"=gut,\n""sehr"" gut"',
      'Teilnehmer/in8,Ben,5,Abgegeben,"15,00","15,00",Ja,-,-,',
    );
    expect(await linesFor(list, moodleZip(['Seán ONeil', 7, handInJson('S', lesson, one)]))).to.eql([
      headings.split(','),
      ['Teilnehmer/in7', "Seán O'Neil", '5', 'Abgegeben', '5', '15,00', 'Ja', '-', '-', '=gut,\n"sehr" gut'],
    ]);
  });

  it('works where the assignment hides the names', async () => {
    const list = csv('Identifier,Status,Grade,Maximum,Changeable', 'Participant 7,Submitted,,3.00,Yes');
    const zip = moodleZip(['Participant', 7, handInJson('Anna', lesson, two)]);
    expect(await outcome(list, zip)).to.eql([['Participant 7', 2]]);
  });

  it('gives nobody the work from another assignment, or of a group that has their number', async () => {
    const zip = moodleZip(['Anna', 3, handInJson('Anna', lesson)], ['Group A', 8, handInJson('Ben', lesson)]);
    expect(
      await outcome(
        worksheet([
          ['Anna', 7],
          ['Ben', 8],
        ]),
        zip,
      ),
    ).to.eql([
      ['Anna', 'other-assignment'],
      ['Group A', 'other-assignment'],
    ]);
  });

  it('takes a mailed file by its name, unless Moodle has one from that pupil', async () => {
    const zip = moodleZip(['Anna', 7, handInJson('Anna', lesson, one)]);
    const mailed = [handIn('Anna', lesson, two), handIn('Ben', lesson, two)];
    expect(
      await outcome(
        worksheet(
          [
            ['Anna', 7],
            ['Ben', 8],
          ],
          '3',
        ),
        zip,
        ...mailed,
      ),
    ).to.eql([
      ['Participant 7', 1],
      ['Participant 8', 2],
      ['Anna', 'several-rows'],
    ]);
  });

  it('has a warning about each grade that may be wrong', async () => {
    const copied = [{}, {}, tried(play(RACE, TOP_OUT))];
    const files = {
      A: handInJson('A', lesson, one, { first: 'Z' }),
      B: handInJson('B', lesson, copied),
      C: handInJson('C', lesson, copied),
      D: handInJson('Z', lesson, one),
      E: handInJson('E', lesson, [...one, { solved: true, attempts: 1 }]),
      F: handInJson('F', lessonOf([DROP]), one),
    };
    const pupils = [...Object.keys(files), 'Z'].map((name, index) => [name, index]);
    const zip = moodleZip(...pupils.slice(0, -1).map(([name, number]) => [name, number, files[name]]));
    expect((await outcome(worksheet(pupils), zip)).map((line) => line.slice(2).join())).to.eql([
      'same-work',
      'same-replay',
      'same-replay',
      'other-name',
      'no-replay',
      'other-tasks',
    ]);
  });
});

describe('a lesson with an unfinished task', () => {
  it('holds back the grade of a pupil who had that task, tried or not, also in a saved table', async () => {
    const finished = lessonOf([DROP]);
    const files = [handIn('A', lessonOf([DROP, LEFT]), one), handIn('B', finished, one)];
    const list = await readClassList(courseList('A,', 'B,'));
    const warnings = async (lessons) =>
      matchPupils(await reportOn(lessons, ...files), list).matches.map((match) => match.warnings);
    const edited = toEditedLesson(lessonOf([DROP, LEFT]));
    const [drop, left] = edited.tasks;
    const lessonsWith = (...tasks) => [toTeachersLesson({ ...edited, tasks })];
    for (const open of [(lessons) => lessons, (lessons) => readTable(writeTable({ lessons })).lessons]) {
      expect(await warnings(open(lessonsWith(drop, { ...left, goalLines: 'x' })))).to.eql([
        ['unfinished'],
        [],
      ]);
      expect(await warnings(open(lessonsWith(drop)))).to.eql([[], []]);
    }
  });
});

describe('Moodle’s list of a course', () => {
  it('gives an email address and a percentage, and no line for a pupil without a hand-in', async () => {
    const list = courseList('Ben,Weber', 'Jürgen,Müller-Größ');
    expect(await linesFor(list, handIn('müller größ, Ju\u0308rgen', lesson, two))).to.eql([
      ['Email address', 'Week 1'],
      ['p1@example.com', '66'],
    ]);
  });

  it('matches no name that is only similar, or that two pupils have', async () => {
    const list = courseList('Anna,Schmidt', 'Anna,Schmidt', 'Ben,Weber', 'Cem,Öz');
    const files = ['Anna Schmidt', 'Ben', 'Cem Öz', 'Cem Öz', ''].map((name) =>
      handIn(name, lesson, [], { fileName: 'a.json' }),
    );
    expect(await outcome(list, ...files)).to.eql([
      ['', 'not-listed'],
      ['Anna Schmidt', 'several-listed'],
      ['Ben', 'not-listed'],
      ['Cem Öz', 'several-rows'],
      ['Cem Öz', 'several-rows'],
    ]);
  });
});

describe('a file that is no list', () => {
  it('is refused with the cause', async () => {
    const files = [
      csv(''),
      csv('Name,Points', 'Anna,3'),
      csv('Anna,Schmidt,anna@example.com', 'Ben,Weber,ben@example.com'),
      csv('Identifier,Name,Status,Grade,Scale,Changeable', 'Participant 7,Anna,Submitted,,"Good\nBad",Yes'),
      new File([Uint8Array.of(0x4a, 0xfc, 0x72)], 'ansi.csv'),
      csv(' '.repeat(5_000_001)),
    ];
    expect(await Promise.all(files.map(readClassList))).to.eql([
      'not-a-list',
      'not-a-list',
      'not-a-list',
      'no-points',
      'not-utf-8',
      'too-large',
    ]);
  });
});
