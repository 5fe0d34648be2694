import '@tetris-elements/game';
import { catchWarnings, eventually, expect, mount, record } from '../../../../../test/harness/index.js';

const KEY = 'tetris-elements/tetris/default/settings';
const mountGame = (attributes = '') => mount(`<tetris-game ${attributes}></tetris-game>`);
const configure = (game, settings) => game.send({ type: 'configure', settings });
const store = (values, version = 1) => localStorage.setItem(KEY, JSON.stringify({ version, values }));
const stored = () => JSON.parse(localStorage.getItem(KEY));
const sample = async (name) => (await fetch(new URL(`../../test/${name}.json`, import.meta.url))).json();

describe('stored settings', () => {
  it('those of version 1 all apply', async () => {
    const text = await (
      await fetch(new URL('../../../../elements/settings/test/settings-v1.json', import.meta.url))
    ).text();
    localStorage.setItem(KEY, text);
    const { keys, ...others } = JSON.parse(text).values;
    const { settings } = (await mountGame()).state;
    expect(settings).to.include(others);
    expect(settings.keys).to.deep.include({ ...keys, right: ['ArrowRight', 'KeyD'] });
  });

  it('those of version 2 all apply, and are written the same again', async () => {
    const settings = await sample('settings-v2');
    const { keys, buttons, ...others } = settings.values;
    store(settings.values, settings.version);
    const game = await mountGame();
    expect(game.state.settings).to.include(others);
    expect(game.state.settings.keys).to.deep.include(keys);
    expect(game.state.settings.buttons).to.deep.include(buttons);
    localStorage.removeItem(KEY);
    configure(game, settings.values);
    expect(stored()).to.deep.equal(settings);
  });

  it('join the `keys` and `moreKeys` of version 1, and are then written as version 2', async () => {
    const { values } = await sample('settings-v1-more-keys');
    const keys = { ...values.keys, ...values.moreKeys };
    store(values);
    const game = await mountGame();
    expect(game.state.settings.keys).to.deep.include({ ...keys, undo: ['Backspace'] });
    configure(game, { muted: true });
    expect(stored()).to.deep.equal({ version: 2, values: { mode: 'dig', keys, muted: true } });
    configure(game, { keys: null });
    expect(stored().values).to.deep.equal({ mode: 'dig', muted: true });
    expect(game.state.settings.keys.restart).to.deep.equal(['KeyR']);
  });

  it('take `keys` or `moreKeys` of version 1 if the other is missing or damaged', async () => {
    for (const damage of [undefined, null, 'KeyJ', { undo: ['Tab'] }]) {
      store({ keys: damage, moreKeys: { restart: ['KeyN'] } });
      expect((await mountGame()).state.settings.keys.restart).to.deep.equal(['KeyN']);
      store({ keys: { left: ['KeyJ'] }, moreKeys: damage });
      expect((await mountGame()).state.settings.keys.left).to.deep.equal(['KeyJ']);
    }
  });

  it('rank below a round attribute of the page, and above the default', async () => {
    store({ rules: 'modern', mode: 'ultra' });
    const { state } = await mountGame('mode="sprint"');
    expect(state.settings).to.include({ rules: 'modern', mode: 'sprint', startLevel: 1, repeatDelay: 170 });
    expect(state.fixed).to.deep.equal(['mode']);
  });

  it('fall back one by one when they are damaged', async () => {
    const defaults = (await mountGame()).state.settings;
    for (const name of Object.keys(defaults)) {
      for (const damage of [null, -1, 1.5, 1e9, '?', { left: 'KeyJ' }, [['Tab']]]) {
        const valid = name === 'mode' ? { musicVolume: 55 } : { mode: 'ultra' };
        store({ ...valid, [name]: damage });
        const game = await mountGame();
        const { settings } = game.state;
        game.parentElement.remove();
        expect(settings, `${name}: ${JSON.stringify(damage)}`).to.deep.equal({ ...defaults, ...valid });
      }
    }
  });

  it('give the defaults if they are no settings at all, and can be written again', async () => {
    for (const text of ['', '{"version":1,"val', 'null', '7', '{"values":"x"}', '{"values":[1]}']) {
      localStorage.setItem(KEY, text);
      const game = await mountGame();
      expect(game.state.settings).to.include({ scale: 100, muted: false });
      configure(game, { muted: true });
      expect(JSON.parse(localStorage.getItem(KEY)).values.muted).to.equal(true);
    }
  });

  it('keep what only a later version knows', async () => {
    store({ confetti: true });
    configure(await mountGame(), { muted: true });
    expect(JSON.parse(localStorage.getItem(KEY)).values).to.deep.equal({ confetti: true, muted: true });
  });

  it('refuse a bad value by name, and take the good ones beside it', async () => {
    catchWarnings();
    const game = await mountGame();
    const errors = record(game, 'tetris-error');
    configure(game, { scale: 500, keys: { hold: ['Tab'] }, muted: true });
    expect(errors.map(({ message }) => message.split(' ')[0])).to.deep.equal(['"scale"', '"keys"']);
    expect(game.state.settings).to.include({ scale: 100, muted: true });
  });

  it('are shared by games of one storage name, and kept apart from the others', async () => {
    const games = [];
    for (const name of ['ada', 'ada', 'bob']) games.push(await mountGame(`storage="${name}"`));
    configure(games[0], { theme: 'dark' });
    expect(games.map((game) => game.state.settings.theme)).to.deep.equal(['dark', 'dark', 'bib']);
    games[2].storage = 'ada';
    expect(games[2].state.settings.theme).to.equal('dark');
  });

  it('follow what another tab stores and clears', async () => {
    const game = await mountGame();
    // A frame is told of a change, and tells of one, exactly as a tab does.
    const other = (await mount('<iframe></iframe>')).contentWindow.localStorage;
    other.setItem(KEY, JSON.stringify({ version: 1, values: { scale: 150 } }));
    await eventually(() => expect(game.state.settings.scale).to.equal(150));
    other.clear();
    await eventually(() => expect(game.state.settings.scale).to.equal(100));
  });

  it('catch up when a game comes back into the page', async () => {
    const [away, other] = [await mountGame(), await mountGame()];
    away.remove();
    configure(other, { muted: true });
    other.after(away);
    expect(away.state.settings.muted).to.equal(true);
  });
});
