import { emulateMedia } from '@web/test-runner-commands';
import sinon from 'sinon';
import '@tetris-elements/app';
import '@tetris-elements/emmet';
import {
  click,
  eventually,
  expect,
  mount,
  needs,
  record,
  rendered,
  shown,
  stopClock,
} from '../../../../../test/harness/index.js';
import { choose, chosenIn, mountSettings } from '../../../../elements/settings/test/form.js';

const STYLE = `<style>
  .night, [data-bs-theme=dark], div:has(> :checked) { color-scheme: dark }
  :where(.day) { color-scheme: light }
</style>`;

const themeOf = (game) => shown('.base', game).dataset.theme;
const expectTheme = (game, theme) => eventually(() => expect(themeOf(game)).to.equal(theme));

async function onPage(attributes, tag = 'tetris-app') {
  const page = await mount(
    `<div ${attributes}><input type="checkbox" aria-label="Night"><p><${tag} theme="auto"></${tag}></p></div>${STYLE}`,
  );
  return { page, game: page.querySelector(tag) };
}

describe('theme="auto"', () => {
  const inHead = [];
  function addToHead(tag, properties) {
    inHead.push(document.head.appendChild(Object.assign(document.createElement(tag), properties)));
    return inHead.at(-1);
  }
  afterEach(() => inHead.splice(0).forEach((element) => element.remove()));

  for (const tag of ['tetris-app', 'tetris-replay', 'emmet-game']) {
    it(`<${tag}> begins in the page’s scheme, and follows a class and an attribute without a timer`, async () => {
      const clock = stopClock();
      const { page, game } = await onPage('class="day night"', tag);
      expect([game.theme, game.context.theme, themeOf(game)]).to.deep.equal(['auto', 'dark', 'dark']);
      page.classList.remove('night');
      await expectTheme(game, 'bib');
      page.dataset.bsTheme = 'dark';
      await expectTheme(game, 'dark');
      if (tag === 'tetris-app') expect(clock.countTimers()).to.equal(0);
    });
  }

  it('is not the default', async () => {
    const page = await mount(`<div class="night"><tetris-app></tetris-app></div>${STYLE}`);
    expect(themeOf(page)).to.equal('bib');
  });

  it('follows a checkbox that the page’s CSS looks at, and a style sheet that arrives', async () => {
    const { game } = await onPage('class="day"');
    await click('Night');
    await expectTheme(game, 'dark');
    addToHead('link', { rel: 'stylesheet', href: 'data:text/css,p{color-scheme:only light}' });
    await expectTheme(game, 'bib');
  });

  it('follows the meta tag, but an inherited scheme comes first', async () => {
    const meta = addToHead('meta', { name: 'color-scheme', content: 'dark' });
    const { page, game } = await onPage('');
    expect(themeOf(game)).to.equal('dark');
    meta.content = 'only light';
    await expectTheme(game, 'bib');
    page.className = 'night';
    await expectTheme(game, 'dark');
  });

  it('follows the system where the page names both schemes or none', async () => {
    await needs('media');
    const pages = ['', 'style="color-scheme: light dark"', 'class="day"'];
    const games = [];
    for (const attributes of pages) games.push((await onPage(attributes)).game);
    try {
      await emulateMedia({ colorScheme: 'dark' });
      for (const game of games.slice(0, 2)) await expectTheme(game, 'dark');
      expect(themeOf(games[2])).to.equal('bib');
    } finally {
      await emulateMedia({ colorScheme: 'light' });
    }
    for (const game of games) await expectTheme(game, 'bib');
  });

  it('follows its new place after a move, also through a shadow root', async () => {
    const { game } = await onPage('class="day"');
    const host = await mount('<div class="night"></div>');
    host.attachShadow({ mode: 'open' }).append(game);
    await expectTheme(game, 'dark');
    host.className = 'day';
    await expectTheme(game, 'bib');
  });

  it('is a choice in the settings, which comes before the page’s theme and is stored', async () => {
    addToHead('meta', { name: 'color-scheme', content: 'dark' });
    const { game } = await mountSettings('theme="retro"');
    await choose('Colours', 'Automatic');
    expect(game.context.theme).to.equal('dark');
    game.parentElement.remove();
    const next = await mountSettings('theme="retro"');
    expect([themeOf(next.form), await chosenIn('Colours')]).to.deep.equal(['dark', 'Automatic']);
  });

  it('publishes nothing for a change that leaves the scheme, and stops watching when it is not needed', async () => {
    const { page, game } = await onPage('class="day"', 'tetris-game');
    const states = record(game, 'tetris-state');
    const looks = sinon.spy(window, 'getComputedStyle').withArgs(game);
    const looksAfterChange = async () => {
      const before = looks.callCount;
      page.toggleAttribute('data-scrolled');
      await rendered();
      return looks.callCount - before;
    };
    expect([await looksAfterChange(), states.length]).to.deep.equal([1, 0]);
    game.theme = 'retro';
    expect(await looksAfterChange()).to.equal(0);
    game.theme = 'auto';
    game.remove();
    expect(await looksAfterChange()).to.equal(0);
  });
});
