import '@tetris-elements/replay';
import '@tetris-elements/saves';
import {
  click,
  expect,
  expectText,
  freshStorage,
  mount,
  record,
  stopClock,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

const ATTRIBUTES = 'bag="ZTST" line-points="1 2 3 4" fall-times="500 400"';
const VARIANT = { bag: 'TTSZ', linePoints: [1, 2, 3, 4], fallTimes: [500, 400] };
const TEXT = 'Pieces: 2×T, S, Z · Points: 1 / 2 / 3 / 4 · Fall time: 500 / 400 ms';

describe('<tetris-game> with a variant', () => {
  beforeEach(() => void stopClock());

  it('takes lists as properties, and keeps a running round as it began', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    Object.assign(game, VARIANT);
    game.send({ type: 'start' });
    game.bag = game.linePoints = game.fallTimes = null;
    expect(game.state.variant).to.eql(VARIANT);
    game.send({ type: 'restart' });
    expect(game.state.variant).to.equal(null);
  });

  it('has saves and replays that name the variant, and open on a page without it', async () => {
    const common = `lang="en" storage="${freshStorage()}"`;
    const first = await mount(
      `<tetris-game ${common} ${ATTRIBUTES}><tetris-saves></tetris-saves></tetris-game>`,
    );
    first.send({ type: 'start' });
    first.send({ type: 'save' });
    await expectText(first, 'Saved.');
    first.remove();

    const game = await mount(`<tetris-game ${common}><tetris-saves></tetris-saves></tetris-game>`);
    const results = record(game, 'tetris-over');
    await expectText(game, TEXT);
    await click(/^Load .*Marathon/);
    game.send({ type: 'start' });
    topOut(game);
    expect(results[0]).to.deep.include({ variant: VARIANT, ranked: true, matchesPage: false });

    const replay = await mount('<tetris-replay lang="en"></tetris-replay>');
    replay.replay = game.replay;
    await expectText(replay, TEXT);
    expect(replay.state.variant).to.eql(VARIANT);

    game.send({ type: 'start', again: true });
    expect(game.state.variant).to.eql(VARIANT);
    game.rules = 'bib';
    game.send({ type: 'restart', again: true });
    expect(game.state.variant).to.equal(null);
  });
});
