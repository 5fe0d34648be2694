import { emulateMedia } from '@web/test-runner-commands';
import '@tetris-elements/game';
import { COUNTDOWN_BEAT } from '@tetris-elements/protocol';
import {
  all,
  columnOf,
  expect,
  mount,
  needs,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import { boxOf, overlap } from '../../../../test/harness/layout.js';
import './index.js';

const ROW = 'XXX....XXX';
const WELL = 'XXXXX.XXXX/';

const effectsIn = (game) =>
  ['trail', 'flash', 'burst', 'level-up'].filter((name) => shown(`[part=${name}]`, game));
const animationsIn = (game) => game.firstChild.shadowRoot.getAnimations();
const shakes = (game) => shown('.frame', game).getAnimations().length;

describe('the effects of <tetris-board>', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  async function started(attributes, command) {
    const game = await mount(`<tetris-game ${attributes}><tetris-board></tetris-board></tetris-game>`);
    game.send({ type: 'start', ...command });
    await rendered();
    return game;
  }

  async function play(game, ...actions) {
    tap(game, ...actions);
    await rendered();
  }

  it('counts 3, 2, 1 clear of the piece', async () => {
    const game = await started('rules="modern" mode="sprint"', { countdown: true });
    for (const animation of animationsIn(game)) animation.finish();
    expect(overlap(shown('[part=countdown]', game), shown('[part=piece]', game))).to.equal(false);
    const beats = [];
    for (let beat = 0; beat < 4; beat++) {
      beats.push(textOf(game));
      await clock.tickAsync(COUNTDOWN_BEAT);
    }
    expect(beats).to.deep.equal(['3', '2', '1', '']);
  });

  it('draws a dropped piece’s way down and shakes, while the next piece already obeys', async () => {
    const game = await started('rules="modern" queue="OT" style="--tetris-cell-size: 10px"');
    await play(game, 'hard-drop', 'left');
    const streaks = [...shown('[part=trail]', game).children].map((streak) => {
      const [field, { x, bottom, height }] = [boxOf(shown('[part=field]', game)), boxOf(streak)];
      return [x - field.x, bottom - field.y, height].map((length) => Math.round(length / 10));
    });
    expect(streaks).to.have.deep.members([
      [4, 18, 18],
      [5, 18, 18],
    ]);
    expect([shakes(game), columnOf(game)]).to.deep.equal([1, 2]);
  });

  it('only flashes for a piece that settles by itself', async () => {
    const game = await started('rules="modern" queue="O"');
    while (!game.state.pieces) clock.next();
    await rendered();
    expect([effectsIn(game), shakes(game)]).to.deep.equal([['flash'], 0]);
  });

  it('bursts cleared rows, names a new level, and leaves nothing running or in the way', async () => {
    const game = await started(`rules="modern" queue="III" start-board="${WELL.repeat(12)}"`);
    await play(game, 'rotate-right', 'hard-drop', 'rotate-right', 'hard-drop');
    expect(effectsIn(game)).to.deep.equal(['trail', 'flash', 'burst']);
    await play(game, 'rotate-right', 'hard-drop');
    expect(textOf(shown('[part=level-up]', game))).to.equal('Level 2');
    // This throws for an animation without an end.
    for (const animation of animationsIn(game)) animation.finish();
    const lights = all('[part=trail], [part=burst] b, [part=level-up], [part=feat]', game);
    expect(new Set(lights.map((light) => getComputedStyle(light).opacity))).to.deep.equal(new Set(['0']));
  });

  it('adds nothing to the classic game’s flash', async () => {
    const game = await started(`queue="I" start-board="${ROW}"`);
    await play(game, 'hard-drop');
    expect([effectsIn(game), shakes(game)]).to.deep.equal([['flash'], 0]);
  });

  it('takes an effect away with an undo, and plays no earlier one', async () => {
    const game = await started('mode="relaxed"');
    await play(game, 'hard-drop', 'hard-drop');
    game.send({ type: 'undo' });
    await rendered();
    expect([game.state.pieces, effectsIn(game)]).to.deep.equal([1, []]);
  });

  it('does not play an effect again when something else changes', async () => {
    const game = await started('rules="modern"');
    await play(game, 'hard-drop');
    for (const animation of animationsIn(game)) animation.finish();
    game.send({ type: 'configure', settings: { marks: true } });
    await play(game, 'left');
    expect(animationsIn(game)).to.have.length(0);
  });

  it('moves nothing when motion is reduced', async () => {
    await needs('media');
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      const game = await started(`rules="modern" queue="I" start-board="${ROW}"`);
      await play(game, 'hard-drop');
      expect([game.state.lines, animationsIn(game).length]).to.deep.equal([1, 0]);
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });
});
