import '@tetris-elements/app';
import { THEME_NAMES } from '../page/index.js';
import { control, expect, mount, rendered, shown, stopClock } from '../../../../../test/harness/index.js';
import { contrast, weakPairs } from '../../test/contrast.js';
import { TOKENS } from './themes.js';

const PLUM = 'rgb(102, 51, 153)';
const backgroundOf = (element) => getComputedStyle(element).backgroundColor;

describe('the themes (LL010)', () => {
  beforeEach(() => void stopClock());

  it('are measured as WCAG measures', () => {
    expect(contrast('#000', '#fff')).to.be.closeTo(21, 0.001);
    expect(contrast('#fff', '#767676')).to.be.closeTo(4.54, 0.005);
  });

  it('each give the card a colour of its own', async () => {
    const colours = new Set();
    for (const theme of THEME_NAMES) {
      colours.add(backgroundOf(shown('.card', await mount(`<tetris-app theme="${theme}"></tetris-app>`))));
    }
    expect(colours.size).to.equal(THEME_NAMES.length);
  });

  for (const theme of THEME_NAMES) {
    const weak = (foregrounds, backgrounds, least) =>
      weakPairs(TOKENS, theme, foregrounds, backgrounds, least);

    it(`${theme} has all its text at 4.5:1`, () => {
      expect([
        ...weak(['text', 'muted', 'highlight', 'danger'], ['surface', 'panel'], 4.5),
        ...['accent', 'button', 'field'].flatMap((name) => weak([`on-${name}`], [name], 4.5)),
        ...weak(['on-field'], ['grid'], 4.5),
      ]).to.deep.equal([]);
    });

    it(`${theme} has its focus ring at 3:1 wherever it is drawn`, () => {
      expect(weak(['focus'], ['surface', 'panel', 'field', 'grid'], 3)).to.deep.equal([]);
    });

    it(`${theme} gives way to a property on the app, its parent or any ancestor`, async () => {
      const outer = await mount(`<div><div><tetris-app theme="${theme}"></tetris-app></div></div>`);
      const app = outer.querySelector('tetris-app');
      const painted = {
        surface: shown('.card', app),
        field: shown('.frame', app),
        accent: await control('Start', app),
      };
      for (const ancestor of [app, app.parentElement, outer, document.documentElement]) {
        for (const [name, element] of Object.entries(painted)) {
          expect(backgroundOf(element)).not.to.equal(PLUM);
          ancestor.style.setProperty(`--tetris-${name}`, PLUM);
          const colour = backgroundOf(element);
          ancestor.style.removeProperty(`--tetris-${name}`);
          expect(colour, name).to.equal(PLUM);
        }
      }
    });
  }

  it("let a page take a property back for as long as the player's choice is High contrast", async () => {
    const app = await mount(`<tetris-app></tetris-app>
      <style>
        tetris-app { --tetris-field: ${PLUM} }
        ::part(high-contrast) { --tetris-field: initial }
      </style>`);
    for (const theme of [...THEME_NAMES, null]) {
      app.send({ type: 'configure', settings: { theme } });
      await rendered();
      expect(backgroundOf(shown('.frame', app)), theme).to.equal(
        theme === 'contrast' ? 'rgb(0, 0, 0)' : PLUM,
      );
    }
  });

  for (const [part, find] of [
    ['board', (app) => shown('tetris-board', app)],
    ['field', (app) => shown('.field', app)],
    ['block-t', (app) => shown('.T', shown('tetris-board', app))],
    ['button', (app) => control('Pause', app)],
    ['pause', (app) => control('Pause', app)],
    ['controls-button', (app) => control('Move left', app)],
  ]) {
    it(`let a page restyle the app's ::part(${part})`, async () => {
      const app = await mount(`<tetris-app lang="en" queue="T"></tetris-app>
        <style>tetris-app::part(${part}) { background: ${PLUM} }</style>`);
      app.send({ type: 'start' });
      await rendered();
      expect(backgroundOf(await find(app))).to.equal(PLUM);
    });
  }
});
