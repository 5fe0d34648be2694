import '@tetris-elements/highscores';
import '@tetris-elements/result';
import '@tetris-elements/saves';
import {
  click,
  control,
  expect,
  expectText,
  freshStorage,
  mount,
  rendered,
  shown,
  topOut,
} from '../../../../../test/harness/index.js';
import { clickIn, mountSettings } from '../../../../elements/settings/test/form.js';

const markPart = (tag, part) => mount(`<style>${tag}::part(${part}) { order: 7 }</style>`);
const isMarked = (element) => getComputedStyle(element).order === '7';

const mountGame = (parts) =>
  mount(`<tetris-game lang="en" rules="modern" storage="${freshStorage()}">${parts}</tetris-game>`);

describe('the elements inside a public element', () => {
  it('export a part that moves, such as the current tab', async () => {
    await mountSettings();
    await markPart('tetris-settings', 'current-tab');
    await click('Sound');
    await rendered();
    expect([await control('Look'), await control('Sound')].map(isMarked)).to.eql([false, true]);
  });

  it('export a part that appears later, four shadow roots deeper', async () => {
    const { form } = await mountSettings();
    await markPart('tetris-settings', 'dialog');
    await clickIn('Hold: add a key');
    await control('Cancel');
    expect(isMarked(shown('dialog', form))).to.equal(true);
  });

  for (const tag of ['tetris-result', 'tetris-highscores']) {
    it(`export the name field of <${tag}>`, async () => {
      const game = await mountGame(`<${tag}></${tag}>`);
      await markPart(tag, 'name-field');
      game.send({ type: 'start' });
      topOut(game);
      expect(isMarked(await control('Your name'))).to.equal(true);
    });
  }

  it('show what is stored after their game has been moved', async () => {
    const game = await mountGame('<tetris-saves view="list"></tetris-saves>');
    await expectText(game, 'No saved games yet');
    game.parentElement.append(game);
    game.send({ type: 'start' });
    game.send({ type: 'save' });
    await control('Export');
  });
});
