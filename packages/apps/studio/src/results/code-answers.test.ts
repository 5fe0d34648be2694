import { all, click, eventually, expect, record, shown, textOf } from '../../../../../test/harness/index.js';
import { Translator } from '../../../../shared/i18n/src/index.js';
import { codeIn } from '../../../lab/test/code.js';
import { answered, drafted } from '../../test/results-answers.js';
import { handIn, lessonOf } from '../../test/results-class.js';
import { drop, markAt, mountResults, tableOf } from '../../test/results-tab.js';
import { forgetStudioData } from '../../test/storage.js';
import { builtInCourses } from './courses.js';

const BLANK = lessonOf([], { name: 'new', label: '' });

describe('code in the table of results', () => {
  beforeEach(forgetStudioData);

  it('opens from a saved table of version 2, and shows the further case that fails', async () => {
    const tab = await mountResults(BLANK);
    const table = await fetch(new URL('../../test/results-v2.json', import.meta.url));
    await drop(tab, new File([await table.blob()], 'table.json'));
    expect(tableOf(tab).map((row) => row[2])).to.eql(['Solved', 'Fails further cases', 'Not checked']);
    await click(markAt(tab, 1, 0));
    await eventually(() => expect(textOf(all('[role=tabpanel]', tab)[0])).to.include('double(4)'));
    expect(codeIn(tab)).to.equal('function double(n) { return 2; }');
  });

  it('is checked for the built-in courses, which need no lesson', async () => {
    const [, programming, emmet] = builtInCourses(new Translator('de'));
    const { function: name, examples } = programming.tasks[1].fields;
    const table = JSON.parse(examples).map(({ args, returns }) => [JSON.stringify(args), returns]);
    const hardCoded = `function ${name}(...args) { return new Map(${JSON.stringify(table)}).get(JSON.stringify(args)); }`;
    const tab = await mountResults(BLANK);
    await drop(
      tab,
      handIn('Anna', programming, [answered(programming.teacherParts[0].solution), answered(hardCoded)]),
    );
    expect(tableOf(tab)[0].slice(1, 5)).to.eql(['1', 'Solved', 'Fails further cases', 'Not tried']);
    await drop(tab, handIn('Ben', emmet, [answered(emmet.tasks[0].fields.answer)]));
    expect(tableOf(tab)[0].slice(0, 4)).to.eql(['Ben', '1', 'Solved', 'Not tried']);
  });

  it('goes to the arena under the pupils’ names, if it is a bot', async () => {
    const lesson = lessonOf([{ kind: 'bot', label: 'Last', pieceLimit: 3 }]);
    const source = 'export default (view) => view.placements[0];';
    const tab = await mountResults(lesson);
    const sent = record(tab, 'send-bots');
    await drop(tab, handIn('Anna', lesson, [drafted(source)]), handIn('Ben', lesson));
    expect(textOf(shown('.bot-tasks li', tab))).to.include('Task 1: Last');
    await click('Send 1 bot to the arena');
    expect(sent).to.eql([{ lesson: 'Week 1', bots: [{ name: 'Anna', source }] }]);
  });
});
