import { setViewport } from '@web/test-runner-commands';
import '@tetris-elements/board';
import '@tetris-elements/game';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  focused,
  freshStorage,
  layoutVariants,
  mount,
  pressKeys,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
  useFont,
} from '../../../../test/harness/index.js';
import { clipped, outOfView, SMALL_WINDOWS } from '../../../../test/harness/layout.js';
import { denyStorage, install } from '../../../shared/store/test/raw.js';
import { RESULT_WAIT } from '../../../shared/ui/src/input/index.js';
import './index.js';

describe('<tetris-result>, its chart, records and shortcuts', () => {
  let clock, storage, game, result;
  beforeEach(() => {
    clock = stopClock();
    storage = freshStorage();
  });
  afterEach(() => setViewport({ width: 800, height: 600 }));

  async function mounted(attributes = 'lang="en"') {
    game = await mount(`<tetris-game ${attributes} rules="modern" storage="${storage}">
      <tetris-result watchable style="position: fixed; inset: 6px 6px auto; z-index: 1"></tetris-result>
      <tetris-board></tetris-board></tetris-game>`);
    result = game.firstElementChild;
    game.focus();
  }

  /** Under the modern rules a hard drop scores, so any round has a result. */
  async function lose(afterMilliseconds = 0) {
    game.send({ type: 'start' });
    clock.tick(afterMilliseconds);
    topOut(game);
    await rendered();
  }

  const bestIs = (value, mode = 'marathon') =>
    install(`tetris-elements/tetris/${storage}`, {
      scores: [{ list: `modern/${mode}`, name: 'Ada', value, at: 0, hasReplay: true }],
    });
  const heading = () => textOf(shown('h2', result));
  const chartText = () => all('[part=chart]', result)[0]?.ariaLabel ?? '';
  const charts = (text) => eventually(() => expect(chartText(), chartText()).to.include(text));
  const animations = () => all('*', result).flatMap((element) => element.getAnimations());

  it('shows the stats and draws the round, and from the second on the best before it too', async () => {
    await mounted();
    await lose(2000);
    const first = game.state.score;
    await control('Your name');
    await charts(`Score. This round: 0 at half time, ${first} after 2 seconds.`);
    expect(textOf(result)).to.include('Pieces a second').and.not.include('Best so far');
    await lose(3000);
    await charts(`Best so far: 0 at half time, ${first} after 2 seconds. This round:`);
    expect(all('.chart .line', result)).to.have.length(2);
  });

  it('draws the round where storage is denied', async () => {
    denyStorage();
    await mounted();
    await lose();
    await charts('This round');
  });

  it('celebrates a record on a lost round, for a moment, also if the old best has lost its replay', async () => {
    await bestIs(1);
    await mounted();
    await lose();
    await eventually(() => expect(heading()).to.equal('New record!'));
    const flakes = all('.confetti i', result).map((flake) => getComputedStyle(flake).animationIterationCount);
    expect(new Set(flakes)).to.eql(new Set(['1']));
    await charts('Score. This round');
    for (const animation of animations()) animation.finish();
    clock.restore();
    expect(await axeFaultsInEveryTheme(game, result)).to.eql([]);
  });

  for (const [what, best] of [['a second place', 90_000], ['the first score of a list']]) {
    it(`does not celebrate ${what}`, async () => {
      if (best) await bestIs(best);
      await mounted();
      await lose();
      await control('Your name');
      await charts('This round');
      expect([heading(), all('.confetti', result)]).to.eql(['Game over', []]);
    });
  }

  it('celebrates a won race, leads with its time and draws its lines', async () => {
    await mounted('lang="en" mode="dig" goal-lines="1" queue="I" start-board="XXX....XXX"');
    game.send({ type: 'start' });
    clock.tick(500);
    tap(game, 'hard-drop');
    await charts('Lines. This round');
    expect(textOf(result)).to.match(/^You won! .* Time 0:00\.50 Score/);
    expect(all('.confetti', result)).to.have.length(1);
  });

  it('plays again on the restart key at once, with the countdown, where no name is asked for', async () => {
    await mounted('lang="en" mode="sprint"');
    await lose();
    await pressKeys('r');
    expect([game.state.status, game.state.countdown > 0]).to.eql(['playing', true]);
  });

  it('takes back the piece that lost a relaxed round, by key and by button, and then says it is unranked', async () => {
    await mounted('lang="en" mode="relaxed"');
    await lose();
    const { pieces } = game.state;
    expect(textOf(result)).not.to.include('practice round');
    await pressKeys('Backspace');
    expect(game.state).to.include({ status: 'playing', pieces: pieces - 1 });
    topOut(game);
    clock.tick(RESULT_WAIT);
    await rendered();
    expect(textOf(result)).to.include('A practice round: it doesn’t enter the high scores.');
    await click('Undo');
    expect([game.state.status, focused().localName]).to.eql(['playing', 'tetris-board']);
  });

  it('offers no undo in other modes', async () => {
    await mounted();
    await lose();
    await pressKeys('u');
    expect([game.state.status, buttonNames(result).includes('Undo')]).to.eql(['over', false]);
  });

  describe('in a small window', () => {
    useFont('wide');
    for (const [width, height] of layoutVariants(SMALL_WINDOWS)) {
      for (const lang of layoutVariants(['de', 'fr'])) {
        it(`has every action of a record in view, with or without the details, at ${width} × ${height} in ${lang}`, async () => {
          await setViewport({ width, height });
          await bestIs(1, 'relaxed');
          await mounted(
            `lang="${lang}" mode="relaxed" ${lang === 'fr' ? 'translations="/xliff/fr.xlf"' : ''}`,
          );
          await eventually(() => expect(game.context.t.lang).to.equal(lang));
          await lose();
          await until(() => shown('.record', result) && chartText());
          for (const animation of animations()) animation.finish();
          const faults = () => [...clipped(result), ...outOfView(result)];
          expect(faults()).to.eql([]);
          shown('[part~=fold]', result)?.click();
          await rendered();
          expect([faults(), !!shown('[part=chart]', result), !!shown('[part=stats]', result)]).to.eql([
            [],
            true,
            true,
          ]);
        });
      }
    }
  });
});
