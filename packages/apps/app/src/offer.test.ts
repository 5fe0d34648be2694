import sinon from 'sinon';
import {
  all,
  buttonNames,
  catchWarnings,
  click,
  expect,
  isShown,
  nameOf,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { dialog, mountApp as app, part, press } from '../test/screens.js';

const cards = (game) => all('[type=radio][name=mode]', game).map(nameOf);
const stored = (game) => localStorage.getItem(`tetris-elements/tetris/${game.storage}/settings`);
const configure = (game, settings) => game.send({ type: 'configure', settings });

async function set(game, properties) {
  Object.assign(game, properties);
  await rendered();
}

async function settingsRows() {
  await press('settings');
  await part('form');
  return all('[part~=row]', await dialog()).flatMap((row) => [...row.part]);
}

describe('what <tetris-app> offers', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  describe('modes', () => {
    it('are the only ones on the cards and in the settings, in the order of the page', async () => {
      const game = await app('modes="Dig, sprint dig"');
      expect([game.modes, cards(game), game.state.mode]).to.eql(['dig sprint', ['Dig', 'Sprint'], 'dig']);
      expect(await settingsRows())
        .to.include('countdown')
        .and.not.include('opponent');
      expect(all('#mode option', game).map(({ value }) => value)).to.eql(['dig', 'sprint']);
    });

    it('replace a stored mode that is not offered, and leave it stored', async () => {
      const game = await app();
      configure(game, { mode: 'ultra', hint: false });
      const before = stored(game);
      await set(game, { modes: 'sprint dig' });
      await click('Start');
      expect([game.state.mode, stored(game)]).to.eql(['sprint', before]);
      game.send({ type: 'abort' });
      await set(game, { modes: null });
      expect([game.state.mode, cards(game).length]).to.eql(['ultra', 6]);
    });

    it('begin with `mode`, until the player chooses another', async () => {
      const game = await app('modes="sprint dig" mode="dig"');
      expect(game.state.mode).to.equal('dig');
      await click('Sprint');
      expect([game.state.mode, game.state.fixed]).to.eql(['sprint', []]);
    });

    it('fix the mode if there is only one', async () => {
      const game = await app('modes="ultra"');
      expect([game.state.mode, game.state.fixed, cards(game)]).to.eql(['ultra', ['mode'], []]);
    });

    it('apply to Again after a loaded round of another mode', async () => {
      const source = await app('mode="relaxed"');
      const saves = record(source, 'tetris-save');
      source.without = 'save';
      await rendered();
      source.send({ type: 'start' });
      source.send({ type: 'save' });
      source.remove();
      const game = await app('modes="dig sprint"');
      game.send({ type: 'load', round: saves[0].round });
      game.send({ type: 'start' });
      expect(game.state.mode).to.equal('relaxed');
      topOut(game);
      await dialog();
      clock.tick(1000);
      await click('Play again');
      expect(game.state).to.include({ status: 'playing', mode: 'dig' });
    });
  });

  it('reports senseless words and a mode that is not offered, and ignores those attributes', async () => {
    catchWarnings();
    const game = await app();
    const errors = record(game, 'tetris-error');
    await set(game, { modes: 'sprint digg', without: 'save exit' });
    expect([cards(game).length, game.state.offer]).to.eql([6, null]);
    await set(game, { modes: 'sprint dig', mode: 'ultra' });
    expect(game.state.mode).to.equal('sprint');
    expect(errors.map(({ message }) => message)).to.eql([
      'modes="sprint digg" is ignored: it takes any of marathon, sprint, ultra, relaxed, dig, versus.',
      'without="save exit" is ignored: it takes any of save, quit, settings, scores, sound.',
      'mode="ultra" is ignored: it is not one of modes="sprint dig".',
    ]);
  });

  describe('without', () => {
    it('takes away just the buttons that it names, also in mid-round, and changes no setting', async () => {
      const game = await app();
      const missing = async (without) => {
        await set(game, { without: null });
        const every = buttonNames(game);
        await set(game, { without });
        return every.filter((name) => !buttonNames(game).includes(name));
      };
      expect(await missing('save settings quit')).to.have.members(['Load game', 'Settings', 'Quit']);
      game.send({ type: 'start' });
      expect(await missing('save')).to.eql(['Save']);
      expect(await missing('sound')).to.eql(['Turn sound off']);
      expect(await missing('quit')).to.eql(['Quit']);
      game.send({ type: 'pause' });
      expect(await missing('settings')).to.eql(['Settings']);
      expect(stored(game)).to.equal(null);
    });

    it('sound: plays nothing, and has no rows in the settings', async () => {
      const contexts = sinon.spy(window, 'AudioContext');
      await app('without="sound"');
      await click('Start');
      await pressKeys('Space', 'p');
      const rows = await settingsRows();
      expect(rows.filter((name) => /muted|Volume|cues|speech/.test(name))).to.eql(['speech']);
      expect(contexts.callCount).to.equal(0);
    });

    it('scores: shows no list and no best, asks for no name, and stores nothing', async () => {
      const game = await app('rules="modern"');
      const play = async () => {
        game.send({ type: 'start' });
        topOut(game);
        await dialog();
      };
      await play();
      await part('name-field');
      game.send({ type: 'abort' });
      await part('best');
      await set(game, { without: 'scores' });
      expect(shown('[part~=best], tetris-highscores', game)?.localName).to.equal(undefined);
      await play();
      await part('chart');
      expect(textOf(game)).not.to.match(/high score|best|record|name/i);
      game.send({ type: 'abort' });
      await set(game, { without: null });
      await part('score');
      expect(all('[part~=score]', await part('highscores')).filter(isShown).length).to.equal(1);
    });
  });

  it('names a challenge, and has neither Load nor Save in it', async () => {
    const game = await app('challenge="<b>KW 3"');
    expect(textOf(await part('challenge'))).to.equal('Challenge: <b>KW 3 Everyone gets the same pieces.');
    expect(buttonNames(game)).to.include('Settings').and.not.include('Load game');
    await click('Start');
    expect(buttonNames(game)).to.include('Pause').and.not.include('Save');
  });

  it('says that the page has its own rules, in place of the summary that they make untrue', async () => {
    const game = await app('bag="TTSZ"');
    for (const rules of [null, 'modern']) {
      await set(game, { rules });
      expect(textOf(await part('variant'))).to.equal('Changed rules. Pieces: 2×T, S, Z');
      expect((await part('chooser')).textContent).not.to.match(/(Four|Seven) pieces/);
    }
  });
});
