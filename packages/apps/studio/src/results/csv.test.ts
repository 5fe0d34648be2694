import { click, expect } from '../../../../../test/harness/index.js';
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
} from '../../test/results-class.js';
import { drop, mountResults, statusOf } from '../../test/results-tab.js';
import { forgetStudioData } from '../../test/storage.js';
import { catchDownloads } from '../../test/tab.js';

async function exported(lesson, files, lang = 'en') {
  const downloads = catchDownloads();
  const tab = await mountResults(lesson, lang);
  await drop(tab, ...files);
  await click(/CSV/);
  const bytes = new Uint8Array(await downloads[0].arrayBuffer());
  const lines = new TextDecoder('utf-16le').decode(bytes).split('\r\n');
  return { tab, bytes, lines: lines.slice(0, -1).map((line) => line.split('\t')) };
}

describe('the CSV file', () => {
  beforeEach(forgetStudioData);
  const dropped = tried(play(DROP, ['hard-drop']));

  it('has a line for each pupil, with whole numbers only', async () => {
    const lesson = lessonOf([DROP, LEFT, RACE]);
    const { tab, lines } = await exported(lesson, [
      handIn('B', lesson, [{ solved: true, attempts: 1 }, dropped, tried(play(RACE, TOP_OUT))]),
      handIn('A', lesson, [
        { ...dropped, hints: 2, helped: true },
        {},
        tried(play(RACE, RACE_TO_THE_END, { pace: 101 })),
      ]),
    ]);
    expect(lines[0].map((heading, column) => [heading, lines[1][column], lines[2][column]])).to.eql([
      ['"Name"', '"A"', '"B"'],
      ['"Solved"', '2', '0'],
      ['"Solved with help"', '1', '0'],
      ['"Solved, no replay"', '0', '1'],
      ['"Graded tasks"', '3', '3'],
      ['"Tries"', '2', '3'],
      ['"Hints"', '2', '0'],
      ['"Notes"', '', '"Mismatch: 1"'],
      ['"Handed in"', '"2026-03-14 09:30"', '"2026-03-14 09:30"'],
      ['"File"', '"A.json"', '"B.json"'],
      ['"Task 1: Drop"', '1', '"Solved, no replay"'],
      ['"Task 2: Left"', '', '"Mismatch"'],
      ['"Task 3: Cup"', '1', '0'],
      ['"Task 3: Cup – Place"', '1', '2'],
      ['"Task 3: Cup – Time in ms"', '34340', ''],
    ]);
    expect(statusOf(tab)).to.equal('Look for “Week-1.csv” in your downloads.');
  });

  it('gives each of two pupils with one name a place and a figure', async () => {
    const cup = lessonOf([RACE]);
    const race = (pace) => handIn('Max', cup, [tried(play(RACE, RACE_TO_THE_END, { pace }))]);
    const { lines } = await exported(cup, [race(100), race(50)]);
    expect(lines.slice(1).map((cells) => cells.slice(-2))).to.have.deep.members([
      ['2', '34000'],
      ['1', '17000'],
    ]);
  });

  it('is UTF-16 with a byte-order mark, in the studio’s language', async () => {
    const lesson = lessonOf([DROP]);
    const { bytes, lines } = await exported(lesson, [handIn('Schülerin Ş 学 🙂', lesson)], 'de');
    expect([...bytes.slice(0, 2)]).to.eql([0xff, 0xfe]);
    expect([lines[0][1], lines[1][0]]).to.eql(['"Gelöst"', '"Schülerin Ş 学 🙂"']);
  });

  const names = [
    ['=1+1', `"'=1+1"`],
    ['+1', `"'+1"`],
    ['-1', `"'-1"`],
    ['@A1', `"'@A1"`],
    [' \t=1+1\nB', `"'=1+1 B"`],
    ['A\t=1+1', '"A =1+1"'],
    ['A";=1+1,"B', '"A"";=1+1,""B"'],
  ];
  for (const [name, cell] of names) {
    it(`keeps the name ${JSON.stringify(name)} in one cell, as text`, async () => {
      const lesson = lessonOf([DROP]);
      const { lines } = await exported(lesson, [handIn(name, lesson, [], { fileName: '=2+2.json' })]);
      expect(lines.map((cells) => cells.length)).to.eql([11, 11]);
      expect([lines[1][0], lines[1][9]]).to.eql([cell, `"'=2+2.json"`]);
    });
  }
});
