import { setViewport } from '@web/test-runner-commands';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  expect,
  focused,
  layoutVariants,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  until,
  useFont,
} from '../../../../../test/harness/index.js';
import { clipped } from '../../../../../test/harness/layout.js';
import { course } from '../../../lesson/src/authoring.js';
import {
  DROP,
  handIn,
  LEFT,
  handInJson,
  lessonOf,
  moodleZip,
  play,
  RACE,
  RACE_TO_THE_END,
  tried,
  worksheet,
} from '../../test/results-class.js';
import {
  checked,
  dialogText,
  drag,
  drop,
  leftOutOf,
  markAt,
  mountResults,
  reloaded,
  statusOf,
  tableOf,
} from '../../test/results-tab.js';
import { forgetStudioData } from '../../test/storage.js';

beforeEach(forgetStudioData);

const lesson = lessonOf([DROP, LEFT, RACE]);
const results = [tried(play(DROP, ['hard-drop'])), { attempts: 3 }, tried(play(RACE, RACE_TO_THE_END))];
const namesIn = (tab) => tableOf(tab).map(([name]) => name);
const pupils = (count, of = lesson) =>
  Array.from({ length: count }, (_, index) => handIn(`Pupil ${index + 1}`, of));

describe('the Results tab', () => {
  it('takes Moodle’s zip, and gives each pupil’s file a row or a reason', async () => {
    const tab = await mountResults(lesson);
    const annas = handInJson('Anna', lesson, results.slice(0, 1));
    const zip = moodleZip(['Anna', 7, annas], ['Ben Öz', 8, annas], ['Cem', 9, '%PDF', 'photo.pdf']);
    await drop(tab, zip);
    expect(namesIn(tab)).to.eql(['Anna Same work as Ben Öz', 'Ben Öz Handed in as “Anna” Same work as Anna']);
    expect(leftOutOf(tab)).to.have.length(1);
    expect(leftOutOf(tab)[0]).to.match(/^all.zip.Cem_9_assignsubmission_file.photo.pdf .* not JSON/);
    await drop(tab, zip);
    await drop(tab, zip);
    expect(statusOf(tab)).to.equal('2 hand-ins checked. 3 files left out.');
  });

  it('names each bad file with its cause, and reads the others', async () => {
    const tab = await mountResults(lesson);
    const text = await handIn('Pupil A', lesson).text();
    const bad = {
      'empty.json': '',
      'half.json': text.slice(0, 99),
      'photo.jpg': 'JFIF',
      'lesson.json': '{"format":"tetris-elements/lesson"}',
      'newer.json': text.replace('"version":3', '"version":4'),
      'damaged.json': text.replace('"attempts":0', '"attempts":-1'),
      'ansi.json': Uint8Array.from(text.replace('Pupil A', 'Jürgen'), (letter) => letter.charCodeAt(0)),
      'film.mp4': new Uint8Array(10_000_001),
    };
    await drop(tab, ...Object.entries(bad).map(([name, content]) => new File([content], name)), ...pupils(1));
    expect(leftOutOf(tab)).to.have.members([
      'ansi.json This file is not encoded as UTF-8, so its text would be damaged. Save it as UTF-8.',
      'empty.json This file is empty.',
      'half.json This file is cut off. Ask for it again.',
      'photo.jpg This file is not from this game, or it is damaged: it is not JSON.',
      'lesson.json This is not a pupil’s hand-in.',
      'newer.json This comes from a newer version of the game.',
      'damaged.json The data is damaged.',
      'film.mp4 This file is too large. The limit is 10 MB.',
    ]);
    expect([statusOf(tab), namesIn(tab)]).to.eql(['1 hand-in checked. 8 files left out.', ['Pupil 1']]);
  });

  it('shows more than 100 pupils on pages', async () => {
    const tab = await mountResults(lesson);
    await drop(tab, ...pupils(101));
    expect([statusOf(tab), tableOf(tab).length]).to.eql(['101 hand-ins checked.', 100]);
    Object.assign(shown('select', tab), { selectedIndex: 1 }).dispatchEvent(new Event('change'));
    await rendered();
    expect(namesIn(tab)).to.eql(['Pupil 101']);
  });

  it('shows its progress, and adds files that come meanwhile or later', async () => {
    const tab = await mountResults(lesson);
    const [first, second, third] = pupils(3);
    drag('drop', [second]);
    drag('drop', [first]);
    await rendered();
    expect([statusOf(tab), all('progress', tab).length]).to.eql(['Checking…', 1]);
    await checked(tab);
    await drop(tab, third);
    expect(namesIn(tab)).to.eql(['Pupil 1', 'Pupil 2', 'Pupil 3']);
    expect(shown('progress', tab)).to.equal(undefined);
  });

  it('never lets a dropped file replace the page, and takes it only while on show', async () => {
    const tab = await mountResults(lesson);
    const [first, second] = pupils(2);
    expect([drag('dragover', []), drag('drop', [first])]).to.eql([false, false]);
    tab.hidden = true;
    expect([drag('dragover', []), drag('drop', [second])]).to.eql([false, false]);
    tab.hidden = false;
    await checked(tab);
    expect(namesIn(tab)).to.eql(['Pupil 1']);
  });

  it('removes one hand-in, which can then be added again', async () => {
    const tab = await mountResults(lesson);
    const files = pupils(2);
    await drop(tab, ...files);
    await click('Pupil 1');
    expect(dialogText(tab)).to.include('File Pupil 1.json Name Pupil 1 Lesson Week 1');
    await click('Remove from the table');
    await checked(tab);
    expect([namesIn(tab), textOf(focused())]).to.eql([['Pupil 2'], 'Week 1']);
    await drop(tab, files[0]);
    expect(namesIn(tab)).to.eql(['Pupil 1', 'Pupil 2']);
  });

  it('clears the table after a question, with the files that are still being read', async () => {
    const tab = await mountResults(lesson);
    const [first, slow] = pupils(2);
    await drop(tab, first, new File([], 'empty.json'));
    await click('Clear table');
    await click('No');
    expect(namesIn(tab)).to.eql(['Pupil 1']);

    const zip = moodleZip(['Pupil 2', 2, await slow.text()]);
    const bytes = await zip.arrayBuffer();
    let arrive;
    zip.arrayBuffer = () => new Promise((resolve) => (arrive = resolve));
    drag('drop', [zip]);
    await click('Clear table');
    await click('Yes');
    arrive(bytes);
    expect(buttonNames(tab)).to.eql(['Add hand-ins', 'Add a folder']);
    await drop(tab, handIn('Pupil 3', lesson));
    expect([namesIn(tab), leftOutOf(tab)]).to.eql([['Pupil 3'], []]);
    expect(namesIn(await reloaded(tab))).to.eql(['Pupil 3']);
  });

  it('plays a replay at one click, from the table and from the ranking', async () => {
    stopClock();
    const tab = await mountResults(lesson);
    await drop(tab, handIn('Pupil A', lesson, results));
    for (const [button, index] of [
      [markAt(tab, 0, 0), 0],
      [shown('[aria-labelledby=ranking] tbody button', tab), 2],
    ]) {
      await click(button);
      const player = await until(() => shown('tetris-replay', tab));
      expect([player.replay, player.state.status]).to.eql([results[index].replay, 'playing']);
      expect(buttonNames(player)).not.to.include.oneOf(['Play from here', 'Open file']);
      await pressKeys('Escape');
      expect(focused()).to.equal(button);
    }
  });

  it('is one stop for Tab, and the arrow keys move in it', async () => {
    const tab = await mountResults(lesson);
    await drop(tab, handIn('Pupil A', lesson), handIn('Pupil B', lesson, results));
    all('.commands button', tab).at(-1).focus();
    const visited = [];
    for (const key of [
      'Tab',
      'ArrowDown',
      'ArrowDown',
      'ArrowRight',
      'ArrowRight',
      'End',
      'PageUp',
      'Home',
      'Tab',
    ]) {
      await pressKeys(key);
      visited.push(nameOf(focused()));
    }
    expect(visited).to.eql([
      'Pupil A',
      'Pupil B',
      'Pupil B',
      'Solved',
      'Not solved',
      'Solved',
      'Not tried',
      'Pupil A',
      'Show on the projector',
    ]);
  });

  it('shows a hand-in’s texts as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const tab = await mountResults(lesson);
    await drop(
      tab,
      handIn(`\u202e${markup}`, lesson, results),
      handIn('B', lessonOf([], { name: 'x', label: markup }), [], { fileName: markup }),
    );
    expect(namesIn(tab)).to.eql([markup]);
    expect(leftOutOf(tab)[0]).to.include(
      `${markup} None of your lessons has its tasks. It is from “${markup}”`,
    );
    await click(markAt(tab, 0, 0));
    expect(dialogText(tab)).to.include(markup);
    expect(all('img', tab)).to.eql([]);
  });
});

describe('the look of the Results tab', () => {
  useFont('wide');
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of layoutVariants([
    [320, 568],
    [844, 390],
    [1366, 768],
  ])) {
    it(`fits ${width}×${height} in German with the longest names, and passes axe`, async () => {
      await setViewport({ width, height });
      const wide = lessonOf([DROP, LEFT, RACE, ...Array(28).fill({ ...RACE, label: 'W'.repeat(200) })]);
      const tab = await mountResults(wide, 'de');
      const faults = async () => [
        // The marks of the tasks scroll sideways.
        ...clipped(tab).filter((fault) => !fault.includes('Nicht versucht')),
        ...(document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : []),
        ...(await axeFaults(tab.getRootNode().host)),
      ];
      expect(await faults()).to.eql([]);
      const odd = [{ solved: true }, tried(results[0].replay), results[2]];
      await drop(
        tab,
        handIn('W'.repeat(200), wide, results),
        handIn('Pupil B', wide, odd),
        handIn('Pupil C', course(tab.context.t)),
        new File([], 'W'.repeat(200)),
      );
      expect(await faults()).to.eql([]);
      drag('drop', [
        worksheet([
          ['W'.repeat(200), 1],
          ['Pupil D', 2],
        ]),
      ]);
      const grades = await until(() => shown('.who', tab) && all('tetris-dialog', tab)[0]);
      expect([...clipped(grades), ...(await axeFaults(grades))]).to.eql([]);
    });
  }
});
