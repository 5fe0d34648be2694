import '@tetris-elements/board';
import { PIECE_TYPES } from '@tetris-elements/engine';
import '@tetris-elements/game';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import '@tetris-elements/preview';
import { TOKENS } from '@tetris-elements/ui/theme';
import { expect, mount, rendered, shown, stopClock } from '../../../../../test/harness/index.js';
import { contrast, valueIn, weakPairs } from '../../../ui/test/contrast.js';
import { BLOCK_TOKENS } from './blocks.styles.js';

const COLOURS = [...PIECE_TYPES, 'X'].map((type) => `color-${type.toLowerCase()}`);

/** The range of hues, in degrees, that goes by each colour's name. */
const CONVENTION = {
  I: [175, 195],
  O: [45, 60],
  T: [265, 290],
  S: [100, 140],
  Z: [-10, 10],
  J: [210, 235],
  L: [22, 38],
};

function hueOf(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return degrees < -20 ? degrees + 360 : degrees;
}

const colourOf = (type, part) => getComputedStyle(shown(`.${type}`, part)).backgroundColor;

async function started(attributes) {
  const game = await mount(
    `<tetris-game ${attributes}><tetris-board></tetris-board><tetris-preview></tetris-preview></tetris-game>`,
  );
  game.send({ type: 'start' });
  await rendered();
  return game;
}

describe('the blocks (LL010)', () => {
  beforeEach(() => void stopClock());

  for (const theme of THEME_NAMES) {
    it(`in ${theme} stand out from the field and its grid at 3:1`, () => {
      expect(weakPairs({ ...TOKENS, ...BLOCK_TOKENS }, theme, COLOURS, ['field', 'grid'], 3)).to.deep.equal(
        [],
      );
    });

    it(`in ${theme} each have a colour of their own (LP010)`, () => {
      expect(new Set(COLOURS.map((name) => valueIn(BLOCK_TOKENS, theme, name))).size).to.equal(8);
    });

    it(`in ${theme} have the colours that players know under the modern rules, at 3:1`, async () => {
      for (const [type, hues] of Object.entries(CONVENTION)) {
        const game = await started(`theme="${theme}" rules="modern" queue="${type}${type}"`);
        const [onBoard, inPreview] = [...game.children].map((part) =>
          colourOf(type, shown('[part=piece]', part) ?? part),
        );
        expect(hueOf(onBoard), type).to.be.within(...hues);
        expect(inPreview).to.equal(onBoard);
        expect(contrast(onBoard, valueIn(TOKENS, theme, 'grid')), type).to.be.at.least(3);
      }
    });

    for (const rules of ['bib', 'modern']) {
      it(`in ${theme} take a page's colour under ${rules}, on the board and in the preview`, async () => {
        const game = await started(`theme="${theme}" rules="${rules}" queue="TT"`);
        game.parentElement.style.setProperty('--tetris-color-t', 'rgb(1, 2, 3)');
        for (const part of game.children)
          expect(colourOf('T', shown('[part=piece]', part) ?? part)).to.equal('rgb(1, 2, 3)');
      });
    }
  }

  it('keep the college’s colours under the bib rules', async () => {
    const board = (await started('start-board="IOT......."')).firstChild;
    expect([...'IOT'].map((type) => colourOf(type, board))).to.deep.equal([
      'rgb(0, 159, 227)',
      'rgb(244, 150, 0)',
      'rgb(230, 0, 126)',
    ]);
  });

  for (const theme of THEME_NAMES) {
    it(`in ${theme} stand out from the preview's panel at 3:1, by their colour or their outline`, async () => {
      const faint = [];
      for (const type of PIECE_TYPES) {
        const preview = (await started(`theme="${theme}" queue="I${type}"`)).lastElementChild;
        const panel = getComputedStyle(shown('[part=next]', preview)).backgroundColor;
        const { backgroundColor, boxShadow } = getComputedStyle(shown(`.${type}`, preview));
        const colours = [backgroundColor, ...(boxShadow.match(/\w+\(.*?\)/) ?? [])];
        const ratio = Math.max(...colours.map((colour) => contrast(colour, panel)));
        if (ratio < 3) faint.push(`${type}: ${ratio.toFixed(2)}`);
      }
      expect(faint).to.deep.equal([]);
    });
  }
});
