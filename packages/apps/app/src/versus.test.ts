import { executeServerCommand, setViewport } from '@web/test-runner-commands';
import { axeFaultsWhileStill } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  focused,
  layoutVariants,
  needs,
  passTime,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
  typeText,
  until,
  useFont,
  variants,
} from '../../../../test/harness/index.js';
import {
  boxOf,
  brokenWords,
  clipped,
  controlsIn,
  labelOf,
  outOfView,
  overlap,
} from '../../../../test/harness/layout.js';
import { decidedMatch, finishMatch } from '../../../elements/game/test/match.js';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import { frontDialog, mountApp, part, press } from '../test/screens.js';

const CORNER = 'style="position: absolute; top: 0; left: 0"';

let game;

async function choosingVersus(attributes = 'lang="en"', settings = {}) {
  game = await mountApp(attributes);
  game.send({ type: 'configure', settings: { mode: 'versus', ...settings } });
  await part('empty');
}

async function win(opponent) {
  await finishMatch(game, 'player', { opponent });
  await part('name-field');
  passTime(RESULT_WAIT);
  await rendered();
}

const choice = () => textOf(shown('[part=opponent-choice]', game));
const choiceSays = (text) => eventually(() => expect(choice()).to.equal(text));

describe('versus in <tetris-app>', () => {
  beforeEach(() => void stopClock());

  it('lets the player choose a level from 1 to 10, and starts the match against it', async () => {
    game = await mountApp('lang="en"');
    expect(shown('[part=opponent-choice]', game)).to.be.undefined;
    await click('Versus');
    await click('Weaker opponent');
    expect(choice()).to.equal('Bot 1 None beaten yet');
    await click('Stronger opponent');
    (await control('Stronger opponent')).focus();
    await pressKeys(...Array(9).fill('Enter'));
    expect([choice(), focused().ariaDisabled]).to.eql(['Bot 10 None beaten yet', 'true']);
    await click('Weaker opponent');
    await click('Start');
    expect(textOf(await part('opponent'))).to.equal('Bot 9');
    expect(game.state.countdown).to.be.above(0);
  });

  it('shows a level that the page has fixed, without the choice', async () => {
    await choosingVersus('lang="en" opponent="4"');
    expect(choice()).to.equal('Bot 4 None beaten yet');
    expect(buttonNames(game).join()).to.not.include('opponent');
  });

  it('shows no level where the page has brought its own bot', async () => {
    await choosingVersus();
    game.opponentBot = () => {};
    await rendered();
    expect(shown('[part=opponent-choice]', game)).to.be.undefined;
  });

  it('shows the highest level beaten, for each rule set, whatever has come after', async () => {
    await choosingVersus();
    await win(6);
    await win(5);
    await finishMatch(game, 'opponent', { opponent: 9 });
    game.send({ type: 'abort' });
    await choiceSays('Bot 1 Strongest beaten: Bot 6');
    expect(textOf(await part('best'))).to.equal('Your best Bot 6');
    await click('Modern');
    await choiceSays('Bot 1 None beaten yet');
  });

  it('lets a second person at the computer play a lower level, and enter it under their own name', async () => {
    await choosingVersus('lang="en"', { opponent: 6 });
    for (const name of ['Ada', 'Ben']) {
      await win(game.state.settings.opponent);
      await click('Your name');
      await typeText(name);
      await click('Enter name');
      await press('leave');
      await choiceSays(`Bot ${game.state.settings.opponent} Strongest beaten: Bot 6`);
      await press('weaker');
    }
    const rows = () => all('.ranking :is(.name, .value)', game).map(textOf).join();
    await eventually(() => expect(rows()).to.equal('Ada,Bot 6,Ben,Bot 5'));

    game.storage += '-ben';
    await click('Versus');
    await choiceSays('Bot 1 None beaten yet');
  });

  it('names the opponent of a saved match, in the list and once it is loaded', async () => {
    await choosingVersus('lang="en"', { opponent: 7 });
    await press('start');
    await press('save');
    await until(() => !game.state.saving);
    game.send({ type: 'abort' });
    game.send({ type: 'configure', settings: { opponent: 2 } });
    await press('load');
    const save = await part('saved-round');
    expect(textOf(save)).to.include('Versus · Bot 7');
    await click(shown('button', save));
    expect(textOf(await part('chooser'))).to.include('Versus · Bot 7');
  });

  it('shows the opponent in the replay dialog for as long as it holds a match, also one from a file', async () => {
    game = await mountApp('lang="en"');
    game.send({ type: 'start' });
    topOut(game);
    const marathon = game.replay;
    await finishMatch(game, 'opponent', { opponent: 3 });
    game.send({ type: 'abort' });
    await press('load');
    await press('watch');
    const open = (replay) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([JSON.stringify(replay)], 'replay.json'));
      const [input] = all('input[type=file]', frontDialog());
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    };
    open(game.replay);
    expect(textOf(await part('opponent'))).to.equal('Bot 3');
    expect(shown('tetris-replay', game).state.settings.opponent).to.equal(3);
    open(marathon);
    await part('figure');
    expect(all('tetris-opponent', frontDialog())).to.eql([]);
  });
});

/** Walks through the screens that a match has of its own, and collects what `inspect` finds on each. */
async function faultsInMatch(inspect) {
  const faults = [];
  const look = async (screen) => {
    await rendered();
    for (const animation of all('*', game).flatMap((element) => element.getAnimations())) animation.finish();
    faults.push(...(await inspect(frontDialog() ?? game)).map((fault) => `${screen}: ${fault}`));
  };
  const { rules } = game.state;
  await look('start');
  await press('start');
  await part('hint');
  await look('first match');
  game.send({ type: 'abort' });
  game.send({ type: 'load', round: decidedMatch('opponent', { rules }) });
  await look('loaded');
  game.send({ type: 'start' });
  await look('rows waiting');
  await press('pause');
  await look('pause');
  game.send({ type: 'abort' });
  await win(9);
  await look('result');
  await press('watch');
  await until(() => shown('[part=opponent]', frontDialog()));
  await look('replay');
  game.send({ type: 'abort' });
  await part('button clear');
  await look('scores');
  return faults.join('\n');
}

/** Both fields, the pieces to come and the pad are in the window, large enough and clear of one another. */
function crowding(front) {
  const opponent = shown('tetris-opponent', front);
  if (!opponent || front.localName === 'tetris-result') return [];
  const field = shown('[part=field]', opponent);
  // In a replay the next pieces may go under the bar.
  const others = all(
    front === game
      ? 'tetris-board, tetris-preview, tetris-controls, p[part=hint], .header'
      : 'tetris-board, [part=bar]',
    front,
  );
  const things = [field, shown('[part=caption]', opponent), ...others.filter((each) => each.offsetHeight)];
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  return [
    ...things.filter((each) => !isInside(boxOf(each), view)).map((each) => `${labelOf(each)} is out of view`),
    ...things.flatMap((one, index) =>
      things
        .slice(index + 1)
        .flatMap((other) => (overlap(one, other) ? `${labelOf(one)} lies on ${labelOf(other)}` : [])),
    ),
    ...(isInside(boxOf(field), boxOf(opponent)) ? [] : ['the opponent’s field leaves its panel']),
    ...(boxOf(field).width < 40 ? ['the opponent’s cells are under 4 px'] : []),
  ];
}

/** What a panel of the start area cannot hold. */
const spilling = (front) =>
  all('.opponent-choice, .scores', front)
    .filter((panel) => panel.offsetHeight)
    .filter(
      (panel) =>
        panel.scrollHeight > panel.clientHeight + 1 ||
        boxOf(panel).bottom > boxOf(shown('.records', game)).bottom + 1,
    )
    .map((panel) => `${labelOf(panel)} is too low for its content`);

function modesInThreeRows(front) {
  const rows = new Set(all('.mode-choice label', front).map((label) => boxOf(label).top));
  return rows.size === 3 ? ['the modes take three rows'] : [];
}

const smallTargets = (front) =>
  controlsIn(front)
    .filter((each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.9)
    .map((each) => `${labelOf(each)} is under 44 px`);

describe('the look of a match in <tetris-app>', function () {
  this.timeout(60_000);
  useFont('wide');
  // A scroll bar would take its width from the game.
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of layoutVariants([
    [360, 740],
    [320, 568],
    [740, 360],
    [568, 320],
    [1280, 800],
  ])) {
    for (const rules of ['bib', 'modern']) {
      it(`has all in view and nothing overlapping at ${width} × ${height}, under the ${rules} rules`, async () => {
        await setViewport({ width, height });
        await choosingVersus(`lang="de" ${CORNER}`, { rules });
        const checks = [crowding, spilling, modesInThreeRows, smallTargets, clipped, brokenWords, outOfView];
        expect(await faultsInMatch((front) => checks.flatMap((check) => check(front)))).to.equal('');
      });
    }
  }

  it('fills the left column with the figures, as in any other mode', async () => {
    await setViewport({ width: 1280, height: 800 });
    await choosingVersus(CORNER, { rules: 'modern' });
    await press('start');
    expect(boxOf(await part('time')).bottom).to.be.closeTo(boxOf(await part('controls')).bottom, 2);
  });

  it('keeps both fields in view and cuts nothing off at 200 % on a phone', async () => {
    await setViewport({ width: 360, height: 740 });
    await choosingVersus(`lang="de" ${CORNER}`, { rules: 'modern', scale: 200 });
    const checks = [(front) => (front === game ? crowding(front) : []), spilling, clipped, brokenWords];
    expect(await faultsInMatch((front) => checks.flatMap((check) => check(front)))).to.equal('');
  });

  for (const theme of variants(['bib', 'contrast'])) {
    it(`has no fault under axe in the ${theme} theme`, async () => {
      await choosingVersus(`theme="${theme}"`, { rules: 'modern' });
      const faults = await faultsInMatch(axeFaultsWhileStill);
      expect(faults).to.equal('');
    });
  }

  describe('in forced colours', () => {
    const forced = matchMedia('(forced-colors: active)');
    afterEach(() => forced.matches && executeServerCommand('forced-colors', false));

    it('keeps the meters, the opponent’s blocks and its name as they are', async () => {
      await needs('media');
      await choosingVersus();
      const colours = async () => {
        const found = [];
        for (const side of ['player', 'opponent']) {
          game.send({ type: 'abort' });
          game.send({ type: 'load', round: decidedMatch(side) });
          game.send({ type: 'start' });
          const opponent = await until(() => shown('tetris-opponent', game));
          const inside = ['opponent', 'caption', 'block'].map((name) => shown(`[part~=${name}]`, opponent));
          for (const element of [await part('meter'), ...inside]) {
            const { backgroundColor, backgroundImage, color } = getComputedStyle(element);
            found.push(element === inside[1] ? color : `${backgroundColor} ${backgroundImage}`);
          }
        }
        return found;
      };
      const usual = await colours();
      await executeServerCommand('forced-colors', true);
      await until(() => forced.matches);
      expect(await colours()).to.eql(usual);
    });
  });
});
