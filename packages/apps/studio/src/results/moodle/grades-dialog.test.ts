import { all, click, expect, shown, textOf, until } from '../../../../../../test/harness/index.js';
import { parseCsv } from '../../../../../shared/store/src/files/spreadsheet.js';
import {
  DROP,
  handIn,
  handInJson,
  LEFT,
  lessonOf,
  moodleZip,
  play,
  tried,
  worksheet,
} from '../../../test/results-class.js';
import { dialogText, drag, drop, leftOutOf, mountResults } from '../../../test/results-tab.js';
import { forgetStudioData } from '../../../test/storage.js';
import { catchDownloads } from '../../../test/tab.js';

const lesson = lessonOf([DROP, LEFT]);
const half = [tried(play(DROP, ['hard-drop']))];

describe('the grades for Moodle', () => {
  beforeEach(forgetStudioData);

  it('name who gets none, and hold back a withWarnings one until it is ticked', async () => {
    const downloads = catchDownloads();
    const tab = await mountResults(lesson);
    const zip = moodleZip(
      ['Anna', 1, handInJson('Anna', lesson, half)],
      ['Ben', 2, handInJson('Ben', lesson, half, { first: 'Cem' })],
    );
    await drop(tab, zip, handIn('Stranger', lesson));
    await click('Grades for Moodle');
    expect(dialogText(tab)).to.include('Download grading worksheet');
    drag('drop', [
      worksheet(
        [
          ['Anna', 1],
          ['Ben', 2],
          ['Cem', 3],
        ],
        '15.00',
      ),
    ]);
    await until(() => shown('.who', tab));
    expect(all('.steps section', tab).map(textOf)).to.eql([
      'Not matched, so grade these by hand Stranger Nobody on the list has this name. 0',
      'In the file only if you tick them Ben Participant 2 · Same work as Cem 7.5',
      'On the list, with no row in the table Cem Participant 3',
      'In the file Anna Participant 1 7.5',
    ]);

    await click('Download grades');
    await click(shown('.steps [type=checkbox]', tab));
    await click('Download grades');
    const gradesIn = async (file) =>
      parseCsv(await file.text())
        .slice(1)
        .map((cells) => `${cells[0]}: ${cells[4]}`);
    expect(await Promise.all(downloads.map(gradesIn))).to.eql([
      ['Participant 1: 7.5'],
      ['Participant 1: 7.5', 'Participant 2: 7.5'],
    ]);
  });

  it('say what is wrong with a list, and where one belongs that comes before the hand-ins', async () => {
    const tab = await mountResults(lesson);
    await drop(tab, worksheet([['Anna', 1]]));
    expect(leftOutOf(tab)[0]).to.include('belongs under “Grades for Moodle”');
    await drop(tab, handIn('Anna', lesson));
    drag('drop', [new File(['Name\nAnna'], 'names.csv')]);
    const problem = await until(() => shown('.steps .problem', tab));
    expect(textOf(problem)).to.include('neither a grading worksheet nor');
  });
});
