import {
  all,
  click,
  columnOf,
  control,
  expect,
  nameOf,
  pressKeys,
  rendered,
  rowOf,
  stopClock,
} from '../../../../test/harness/index.js';
import { choose, mountSettings, openSection } from '../test/form.js';

describe('<tetris-settings>, the handling', () => {
  let clock, game, form;
  const chosenPresets = () => all('[type=radio]:checked', form).map(nameOf);
  const spoken = async (name) => (await control(name)).getAttribute('aria-valuetext');

  beforeEach(async () => {
    clock = stopClock();
    ({ game, form } = await mountSettings('queue="OO"'));
    await openSection('steering');
  });

  it('Fast takes a held piece to the wall and to the floor at once', async () => {
    await click('Fast');
    expect([await spoken('Time for each step'), await spoken('Speed downward')]).to.eql([
      'At once',
      'At once',
    ]);
    game.send({ type: 'start' });
    game.send({ type: 'press', action: 'left' });
    clock.tick(game.state.settings.repeatDelay);
    game.send({ type: 'press', action: 'soft-drop' });
    expect([columnOf(game), rowOf(game)]).to.deep.equal([0, 18]);
  });

  it('Gentle is slower than the standard of either rule set', async () => {
    for (const rules of ['bib', 'modern']) {
      game.rules = rules;
      await click('Standard');
      const standard = game.state.settings;
      await click('Gentle');
      const gentle = game.state.settings;
      expect(gentle.repeatDelay).to.be.above(standard.repeatDelay);
      expect(gentle.repeatInterval).to.be.above(standard.repeatInterval);
      expect(gentle.softDrop).to.be.below(standard.softDrop);
    }
  });

  it('Standard takes the choices back, so that it follows the rule set', async () => {
    expect(chosenPresets()).to.deep.equal(['Standard']);
    await click('Fast');
    await click('Keep moving');
    await click('Standard');
    game.rules = 'modern';
    await rendered();
    expect(game.state.settings).to.include({
      repeat: true,
      repeatDelay: 170,
      repeatInterval: 50,
      softDrop: 20,
    });
    expect(chosenPresets()).to.deep.equal(['Standard']);
  });

  it('shows no preset for numbers of the player’s own, and the preset again once they match', async () => {
    await click('Fast');
    await choose('Speed downward', 40);
    expect([game.state.settings.softDrop, chosenPresets()]).to.deep.equal([40, []]);
    (await control('Speed downward')).focus();
    await pressKeys('ArrowRight');
    expect([game.state.settings.softDrop, chosenPresets()]).to.deep.equal(['instant', ['Fast']]);
  });

  it('has the presets first, and arrows choose among them', async () => {
    (await control('Controls')).focus();
    await pressKeys('Tab');
    await pressKeys('ArrowRight');
    expect([chosenPresets(), game.state.settings.repeatInterval]).to.deep.equal([['Fast'], 0]);
  });
});
