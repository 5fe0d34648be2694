import { setViewport } from '@web/test-runner-commands';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  eventually,
  expect,
  focused,
  pressKeys,
  rendered,
  shown,
  textOf,
  useFont,
} from '../../../../../test/harness/index.js';
import { writeLesson } from '../../../../core/formats/src/index.js';
import { faultsOn, layoutFaultsAt } from '../../test/look.js';
import {
  handInJson,
  lessonOf,
  moodleZip,
  play,
  RACE,
  RACE_TO_THE_END,
  tried,
} from '../../test/results-class.js';
import { drag } from '../../test/results-tab.js';
import { mountStudio } from '../../test/writing.js';

const lesson = lessonOf([RACE]);
const lessonFile = () => new File([JSON.stringify(writeLesson(lesson))], 'lesson.json');
const handInAt = (name, pace) => handInJson(name, lesson, [tried(play(RACE, RACE_TO_THE_END, { pace }))]);
const classZip = () =>
  moodleZip(['Zoe', 7, handInAt('Zoe', 40)], ['Ben', 8, handInAt('Ben', 50)], ['Cem', 9, 'no JSON']);
const fixture = async (name) =>
  new File([await (await fetch(`/packages/apps/studio/test/${name}`)).blob()], name);

const entries = () => all('.entry .title').map(textOf);
const isShown = (selector) => Boolean(shown(selector));
const startButtons = () => all('.entry .primary');

async function openTab(name) {
  await click(shown(`#${name}-tab`));
}

async function drop(...files) {
  drag('drop', files);
  await rendered();
  await eventually(() => expect(isShown('progress')).to.be.false);
}

/** With the tournament's lesson open. */
async function mountProjector(attributes) {
  const studio = await mountStudio(attributes);
  drag('drop', [lessonFile()]);
  await eventually(() => expect(studio.workspace.lessons[0].label).to.equal('Week 1'));
  await openTab('projector');
  return studio;
}

describe('the Projector tab', function () {
  this.timeout(60_000);

  it('lists the tournament of dropped hand-ins without a result, and follows Results', async () => {
    await mountProjector();
    await drop(classZip());
    expect(entries()).to.eql(['Cup Week 1 · 2 pupils']);
    expect(textOf(shown('.left-out'))).to.match(/Cem_9.*not JSON/);
    expect(textOf(shown('tetris-studio-projector'))).not.to.match(/Zoe|Ben/);
    expect(isShown('table')).to.be.false;

    await openTab('results');
    await click('Show on the projector');
    await eventually(() => expect(focused() === startButtons()[0]).to.be.true);
    await eventually(() => expect(startButtons()[0].ariaDisabled).to.equal('false'));
    await pressKeys('Enter');
    await eventually(() => expect(textOf(shown('[data-scene=title]'))).to.match(/Ben.*Zoe/));
    await click('Close');

    await openTab('results');
    await click('Clear table');
    await click('Yes');
    await openTab('projector');
    expect(entries()).to.be.empty;
  });

  it('lists an earlier release’s saved arena once, and apart from the arena’s own contests', async () => {
    await mountProjector();
    const file = await fixture('arena-v1.json');
    await drop(file);
    const added = entries();
    expect(added[0]).to.match(/arena-v1.json · \d bots/);
    await drop(file);
    expect(entries()).to.eql(added);
    while (entries().length) await click(all('.entry button')[0]);

    await openTab('arena');
    await drop(file);
    await openTab('projector');
    await eventually(() =>
      expect(entries()).to.have.members(added.map((text) => text.replace('arena-v1.json', 'Arena'))),
    );
  });
});

describe('the look of the Projector tab, in a wide font', function () {
  useFont('wide');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  async function* visit() {
    yield 'empty';
    await drop(await fixture('arena-v1.json'));
    await drop(classZip());
    yield 'list';
  }

  it('has no fault under axe, and large targets and whole words on a phone, with the bar of tabs', async () => {
    const studio = await mountProjector('lang="de"');
    const layoutFaults = layoutFaultsAt([360, 640], [500, 800], [900, 600]);
    expect(await faultsOn(visit(), studio, axeFaults, layoutFaults)).to.equal('');
  });
});
