import { emulateMedia, setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { axeFaultsWhileStill } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  eventually,
  expect,
  expectText,
  needs,
  passTime,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  until,
  useFont,
} from '../../../../../test/harness/index.js';
import { boxOf } from '../../../../../test/harness/layout.js';
import { builtInBot, playRound } from '../../../../core/bots/src/index.js';
import { mountTab } from '../../test/tab.js';
import './player.js';

const NAMES = ['Ada', 'Bo', 'Cem', 'Dorothea Müller-Lüdenscheidt'];
const dropAnywhere = ({ placements }) => placements[0];
const placesOf = (...places) =>
  places
    .map((place, competitor) => ({ competitor, place, result: `result of ${competitor}` }))
    .sort((one, other) => one.place - other.place);

const nextFrame = () => new Promise(requestAnimationFrame).then(rendered);
const watch = (milliseconds) => (passTime(milliseconds), nextFrame());
const scene = () => shown('dialog').dataset.scene;
const texts = (selector) => all(selector).map(textOf);

async function open(show) {
  stopClock();
  // The test runner's window keeps its size.
  sinon.stub(Element.prototype, 'requestFullscreen').resolves();
  const whole = { title: 'Cup', description: 'Rules', names: NAMES, acts: [], places: placesOf(2, 4, 1, 3) };
  const player = await mountTab('tetris-studio-show', null, 'en', { show: { ...whole, ...show } });
  await until(() => shown('dialog[open]'));
  await nextFrame();
  return player;
}

/** Goes to the next scene, and waits until its replays have been checked. */
async function start() {
  await pressKeys('Space');
  await until(() => shown('canvas.modern') || textOf(shown('.content')).includes('No replay'));
}

describe('the show', () => {
  let quick, slow, lost, match;
  before(async () => {
    const sprint = { rules: 'modern', mode: 'sprint', seed: 'show', goalLines: 4 };
    ({ replay: quick } = await playRound(builtInBot(5), { ...sprint, pace: 300 }));
    ({ replay: slow } = await playRound(builtInBot(5), { ...sprint, pace: 900 }));
    ({ replay: lost } = await playRound(dropAnywhere, { ...sprint, pace: 100 }));
    const versus = { rules: 'modern', mode: 'versus', seed: 'show', opponent: dropAnywhere };
    ({ replay: match } = await playRound(builtInBot(5), versus));
  });

  /** Cem wins, Ada is second, and Bo tops out. */
  const race = (title = 'Race', replays = [slow, lost, quick, slow]) => ({
    kind: 'race',
    title,
    lead: 'lines',
    fields: placesOf(2, 4, 1, 3).map((row) => ({
      ...row,
      replay: replays[row.competitor],
      won: row.place < 4,
    })),
    standings: placesOf(2, 4, 1, 3),
  });

  /** The first side wins the match that is played. */
  const duel = (stage, one, other, winner = 0) => ({
    kind: 'duel',
    title: stage,
    stage,
    sides: [[one], [other]],
    matches: [0, winner, winner].map((each) => ({ replay: match, player: 0, winner: each })),
    winner,
  });

  const knockout = () => [
    duel('semi-final', 0, 3),
    duel('semi-final', 1, 2, 1),
    duel('third-place', 1, 3, 1),
    duel('final', 2, 0),
  ];

  it('marks each field of a race as it ends, and gives a place only once it is certain', async () => {
    await open({ acts: [race()] });
    await start();
    expect([texts('.tile .name'), texts('.countdown'), texts('.mark')]).to.eql([NAMES, ['3'], []]);
    await watch(3000 + quick.result.elapsed);
    expect(texts('.mark')).to.eql(['result of 1', '1 result of 2']);
    expect(texts('.leaders li')[0]).to.equal('1 Cem');
    await watch(slow.result.elapsed);
    expect(texts('.mark .medal')).to.eql(['2', '4', '1', '3']);
    expect(texts('[role=status]')[0]).to.include('The race is over. 1. Cem, 2. Ada');
  });

  it('is the same to the last attribute until the race itself differs', async () => {
    const markupOf = async (act, places) => {
      const player = await open({ acts: [act], places });
      const markups = [player.shadowRoot.innerHTML];
      await start();
      markups.push(player.shadowRoot.innerHTML);
      player.remove();
      sinon.restore();
      return markups;
    };
    const other = race('Race', [quick, quick, lost, quick]);
    const fields = other.fields.toReversed().map((field) => ({ ...field, place: 5 - field.place }));
    expect(await markupOf({ ...other, fields }, placesOf(1, 1, 4, 3))).to.eql(
      await markupOf(race(), placesOf(2, 4, 1, 3)),
    );
  });

  it('draws the other fields when a replay is damaged or missing', async () => {
    await open({ acts: [race('Race', [{ ...slow, log: '!' }, null, quick, { setup: 7 }])] });
    await start();
    await watch(4000);
    const isPainted = (canvas) => canvas.getContext('2d').getImageData(0, 0, 999, 999).data.some(Boolean);
    expect(all('canvas').map(isPainted)).to.eql([false, false, true, false]);
    expect(texts('.mark')).to.eql(Array(3).fill('No replay'));
    await pressKeys('Space');
    expect(texts('.mark .medal')).to.eql(['2', '4', '1', '3']);
  });

  it('pauses and changes its speed, and asks for no frame while it waits', async () => {
    await open({ acts: [race()] });
    await start();
    await pressKeys('PageDown', 'ArrowUp', '+');
    await watch(1000);
    await pressKeys('b');
    const frames = sinon.spy(window, 'requestAnimationFrame');
    await watch(5000);
    expect([texts('.clock'), texts('.speed'), texts('.paused')]).to.eql([['0:04'], ['4×'], ['Paused']]);
    expect(frames.callCount, 'only that of the test').to.equal(1);
    await pressKeys('PageDown');
    await click('Slower');
    await watch(1000);
    expect(texts('.clock')).to.eql(['0:06']);
    await pressKeys('Space');
    frames.resetHistory();
    await watch(5000);
    expect([texts('.mark').length, frames.callCount]).to.eql([4, 1]);
  });

  it('plays the first and the last of many races, or all on request', async () => {
    await open({ acts: ['A', 'B', 'C', 'D'].map((title) => race(title)) });
    const headings = async () => {
      const seen = new Set();
      while (scene() !== 'podium') {
        await click(shown('button.next'));
        seen.add(texts('h2')[0]);
      }
      return [...seen].join().replaceAll('Standings · ', 'after ');
    };
    expect(await headings()).to.equal('A,after A,after C,D,The podium');
    await pressKeys('Home');
    await click('Play every round and every match');
    expect(await headings()).to.equal('A,after A,B,after B,C,after C,D,The podium');
  });

  it('plays one match of a duel, counts up the others, and fills the bracket as it goes', async () => {
    await open({ acts: knockout() });
    await pressKeys('Space');
    expect(texts('.entry')).to.eql(['Ada', NAMES[3], 'Bo', 'Cem', '?', '?', '?', '?']);
    await start();
    await pressKeys('Space', 'Space', 'Space');
    // Ada is the final's second side, and standing there would tell that the better seed gets through.
    expect(texts('.entry')).to.eql(['Ada 3', `${NAMES[3]} 0`, 'Bo', 'Cem', NAMES[3], '?', 'Ada', '?']);
    await start();
    await watch(3000 + match.result.elapsed / 2 + 100);
    expect([texts('.score'), texts('.side-0 .mark')]).to.eql([['1 : 0'], ['Wins the match']]);
    await watch(5000);
    expect([texts('.score'), texts('.side-1 .mark')]).to.eql([['1 : 2'], ['Wins the duel']]);
    expect(texts('[role=status]')[0]).to.include('Bo 1, Cem 2. Wins the duel: Cem');
  });

  it('plays the first match of a duel that has a winner', async () => {
    const matches = [null, null, 0, 1, 0].map((winner) => ({ replay: match, player: 0, winner }));
    await open({ acts: [{ ...duel('final', 0, 1), matches }] });
    await start();
    expect(texts('.series p').slice(0, 2)).to.eql(['0 : 0', 'Match 3 of 5']);
    await watch(3000 + match.result.elapsed / 2 + 100);
    expect([texts('.score'), texts('.side-0 .mark')]).to.eql([['1 : 0'], ['Wins the match']]);
    await watch(5000);
    expect(texts('.score')).to.eql(['2 : 1']);
  });

  it('puts a duel beside the side that it decides, also after a bye', async () => {
    await open({ acts: [duel('semi-final', 1, 2), duel('final', 1, 0)] });
    await pressKeys('Space');
    const [semiFinal, final] = all('.card').map(boxOf);
    expect(texts('.entry')).to.eql(['Bo', 'Cem', 'Ada', '?']);
    expect(semiFinal.top).to.be.above(final.bottom);
  });

  it('reveals one step of the podium for a double press, and equal places together', async () => {
    await open({ places: placesOf(1, 4, 1, 3) });
    await pressKeys('Space', 'Space', 'End');
    expect([texts('.pedestal b'), texts('.names .name')]).to.eql([['1', '2', '3'], []]);
    expect(texts('[role=status]')).to.eql(['The podium.']);
    passTime(1000);
    await pressKeys('PageDown', 'PageDown');
    expect(texts('.names .name')).to.eql([NAMES[3]]);
    passTime(1000);
    await pressKeys('ArrowRight', 'ArrowRight');
    expect(texts('.podium li')).to.eql(['Ada Cem 1', `${NAMES[3]} 3 result of 3`]);
    passTime(1000);
    await pressKeys('Space', 'Space');
    expect(texts('[role=rowheader]')).to.eql(['Ada', 'Cem', NAMES[3], 'Bo']);
    await pressKeys('PageUp');
    expect(scene()).to.equal('podium');
  });

  it('keeps the screen awake until it is closed, and Escape closes the help first', async () => {
    const release = sinon.spy();
    Object.defineProperty(navigator, 'wakeLock', {
      value: { request: async () => ({ release }) },
      configurable: true,
    });
    const player = await open({});
    delete navigator.wakeLock;
    const closes = record(player, 'close');
    await pressKeys('?');
    await expectText(player, 'Pause or continue');
    await pressKeys('Escape');
    expect([all('.help').length, closes.length, release.callCount]).to.eql([0, 0, 0]);
    await pressKeys('Escape');
    await eventually(() => expect(closes).to.have.length(1));
    player.remove();
    expect(release.callCount).to.equal(1);
  });

  it('animates the podium, unless motion is reduced', async () => {
    await needs('media');
    const player = await open({ places: placesOf(1, 1, 1, 1) });
    await pressKeys('Space');
    passTime(1000);
    await pressKeys('Space');
    expect(player.shadowRoot.getAnimations()).not.to.be.empty;
    await emulateMedia({ reducedMotion: 'reduce' });
    const animations = player.shadowRoot.getAnimations().filter((each) => each instanceof CSSAnimation);
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(animations).to.be.empty;
  });

  describe('in a wide font', function () {
    useFont('wide');
    this.timeout(60_000);
    afterEach(() => setViewport({ width: 800, height: 600 }));

    it('shows long results of 30 rows whole, and large enough for the back of a room', async () => {
      const names = [...Array(30)].map((_, index) => `${NAMES[index % 4]} ${index}`);
      const result = '17/20 won · 2 drawn · ø 112.3 rows · ø 112,345 points';
      await setViewport({ width: 1920, height: 1080 });
      await open({ names, places: names.map((_, competitor) => ({ competitor, place: null, result })) });
      await pressKeys('End');
      expect(all('.result')).to.have.length(30);
      for (const cell of all('.result')) {
        const size = parseFloat(getComputedStyle(cell).fontSize);
        expect(size).to.be.at.least(24);
        expect(cell.scrollHeight - cell.clientHeight).to.be.below(size / 2);
        expect(boxOf(cell).bottom).to.be.at.most(boxOf(cell.parentElement).bottom + 1);
      }
    });

    it('has no fault under axe, and fits a projector with 30 fields in every scene', async () => {
      const names = [...Array(30)].map((_, index) => `${NAMES[index % 4]} ${index}`);
      const places = placesOf(...names.map((_, index) => index + 1));
      const fields = places.map((row) => ({ ...row, replay: quick, won: true }));
      const qualifying = { ...race(), fields, standings: places, qualified: [0, 1, 2, 3] };
      await setViewport({ width: 1024, height: 600 });
      const player = await open({ names, places, acts: [qualifying, ...knockout()] });
      const faults = [];
      const check = async (name) => {
        expect(scene()).to.equal(name);
        for (const animation of player.shadowRoot.getAnimations()) animation.finish();
        const content = shown('.content');
        const room = boxOf(content);
        const isOutside = ({ right, bottom }) => right > room.right + 1 || bottom > room.bottom + 1;
        if (all('.name, canvas', content).map(boxOf).some(isOutside)) faults.push(`${name} doesn't fit`);
        faults.push(...(await axeFaultsWhileStill(player)));
        passTime(1000);
      };
      await check('title');
      await start();
      await pressKeys('Space', 'Space');
      await check('race');
      for (const name of ['standings', 'bracket']) await pressKeys('Space').then(() => check(name));
      await start();
      await pressKeys('?');
      await check('duel');
      await pressKeys('Escape', 'End');
      for (let step = 0; step < 4; step++) await check('podium').then(() => pressKeys('Space'));
      await check('table');
      expect(faults).to.eql([]);
    });
  });
});
