import '@tetris-elements/game';
import '@tetris-elements/score';
import {
  catchWarnings,
  eventually,
  expect,
  mount,
  record,
  shown,
  textOf,
} from '../../../../../test/harness/index.js';

const game = (attributes = '') => `<tetris-game ${attributes}><tetris-score></tetris-score></tetris-game>`;
const showsFirstWord = (element, word) =>
  eventually(() => expect(textOf(element).split(' ')[0]).to.equal(word));

describe('a game’s language', () => {
  for (const [lang, word, locale] of [
    ['de', 'Punkte', 'de'],
    ['de-AT', 'Punkte', 'de-AT'],
    [' DE_ch ', 'Punkte', 'de-CH'],
    ['en-GB', 'Score', 'en-GB'],
    ['nl_NL', 'Score', 'en'],
    ['auto', 'Score', 'en'],
    ['', 'Score', 'en'],
  ]) {
    it(`in a page with lang="${lang}" is ${locale}`, async () => {
      const page = await mount(`<div lang="${lang}">${game()}</div>`);
      await showsFirstWord(page, word);
      expect(shown('[part=base]', page).lang).to.equal(locale);
    });
  }

  it('comes from the nearest ancestor through shadow roots, and follows its changes', async () => {
    const page = await mount('<div lang="de"><div></div></div>');
    const outer = page.firstElementChild.attachShadow({ mode: 'open' });
    outer.innerHTML = '<section><div></div></section>';
    outer.querySelector('div').attachShadow({ mode: 'open' }).innerHTML = game();
    await showsFirstWord(page, 'Punkte');
    outer.firstElementChild.lang = 'en';
    await showsFirstWord(page, 'Score');
    outer.firstElementChild.removeAttribute('lang');
    await showsFirstWord(page, 'Punkte');
    page.lang = 'en';
    await showsFirstWord(page, 'Score');
  });

  it('follows the game to another place in the page', async () => {
    const page = await mount(`<div><p lang="de">${game()}</p><p lang="en"></p></div>`);
    await showsFirstWord(page, 'Punkte');
    page.lastElementChild.append(page.querySelector('tetris-game'));
    await showsFirstWord(page, 'Score');
  });

  it('is its own: two games show two languages', async () => {
    const [german, english] = [await mount(game('lang="de"')), await mount(game('lang="en"'))];
    expect([textOf(german), textOf(english)].map((text) => text.split(' ')[0])).to.eql(['Punkte', 'Score']);
  });

  it('is the ancestor’s if its own is invalid, and the page gets an error', async () => {
    catchWarnings();
    const page = await mount(`<div lang="de">${game('lang="en"')}</div>`);
    const errors = record(page, 'tetris-error');
    page.firstElementChild.lang = 'auto';
    await showsFirstWord(page, 'Punkte');
    expect(errors[0].message).to.include('lang="auto"');
  });

  it('is the page’s if the player chose one that is not on offer here', async () => {
    const element = await mount(game('lang="de"'));
    element.send({ type: 'configure', settings: { lang: 'pl' } });
    expect(element.state.settings.lang).to.equal('de');
  });
});
