import '@tetris-elements/board';
import { PIECE_TYPES } from '@tetris-elements/engine';
import '@tetris-elements/game';
import { THEME_NAMES } from '@tetris-elements/page';
import '@tetris-elements/preview';
import { TOKENS } from '@tetris-elements/ui/theme';
import { expect, mount, rendered, shown, stopClock } from '../../../../test/harness/index.js';
import { contrast, valueIn, weakPairs } from '../../../ui/test/contrast.js';
import { BLOCK_TOKENS } from './blocks.styles.js';

const COLOURS = [...PIECE_TYPES, 'X'].map((type) => `color-${type.toLowerCase()}`);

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

    it(`in ${theme} take a page's colour, on the board and in the preview`, async () => {
      const game = await started(`theme="${theme}" queue="TT"`);
      game.parentElement.style.setProperty('--tetris-color-t', 'rgb(1, 2, 3)');
      for (const part of game.children) {
        expect(getComputedStyle(shown('.T', part)).backgroundColor).to.equal('rgb(1, 2, 3)');
      }
    });
  }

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
