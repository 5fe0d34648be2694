import {
  all,
  expect,
  focused,
  freshStorage,
  mount,
  nameOf,
  pressKeys,
  stopClock,
} from '../../../../test/harness/index.js';
import '../../../apps/app/src/all.js';
import { blocksOf, listenTo, numberIn, PICTURES, shapeIn } from '../test/listener.js';

const columnIn = (text) => numberIn(text, /Columns? (\d+)/);

/** The low, even place with the fewest holes, for a piece with this letter on columns of these heights. */
function bestPlace(letter, heights) {
  const places = [];
  for (const shape of Object.keys(PICTURES).filter((words) => words[0] === letter)) {
    const blocks = blocksOf(shape);
    for (let left = 0; blocks.every(([right]) => left + right < heights.length); left++) {
      const below = Math.max(...blocks.map(([right, up]) => heights[left + right] - up));
      const after = [...heights];
      for (const [right, up] of blocks) after[left + right] = Math.max(after[left + right], below + up + 1);
      const holes = after.reduce((sum, height, x) => sum + height - heights[x], 0) - blocks.length;
      const steps = after.slice(1).reduce((sum, height, x) => sum + Math.abs(height - after[x]), 0);
      places.push({ shape, column: left + 1, row: below + 1, cost: 8 * holes + 2 * below + steps });
    }
  }
  return places.sort((a, b) => a.cost - b.cost)[0];
}

describe('a player who cannot see', () => {
  for (const rules of ['bib', 'modern']) {
    it(`clears ten rows under the ${rules} rules with the keyboard and the live regions alone`, async function () {
      this.timeout(120_000);
      const clock = stopClock();
      const page = await mount(
        `<div><tetris-app mode="relaxed" rules="${rules}" seed="by ear" storage="${freshStorage()}"></tetris-app></div>`,
      );
      const { hear, hearFirst } = listenTo(page, clock);
      const press = async (key) => {
        await pressKeys(key);
        return hear();
      };

      for (let tabs = 0; nameOf(focused()) !== 'Start'; tabs++) {
        expect(tabs, 'presses of Tab').to.be.below(all('button, input, select', page).length + 2);
        await pressKeys('Tab');
      }
      await pressKeys('Enter');
      let said = await hearFirst();

      let cleared = 0;
      while (cleared < 10) {
        expect(said).to.include('New:');
        const heights = (await press('3')).match(/\d+/g).map(Number);
        const { shape, column, row } = bestPlace(shapeIn(said)[0], heights);
        for (let turns = 0; shapeIn(said) !== shape; turns++) {
          expect(turns, `turns to "${shape}"`).to.be.below(3);
          said = await press('ArrowUp');
        }
        while (columnIn(said) !== column) {
          said = await press(columnIn(said) < column ? 'ArrowRight' : 'ArrowLeft');
          expect(said).not.to.include('Blocked');
        }
        expect(said).to.include(`Lands in row ${row}.`);
        const promised = numberIn(said, /Fills (\d)/) || 0;
        said = await press('Space');
        expect(numberIn(said, /(\d) rows? cleared/) || 0).to.equal(promised);
        cleared += promised;
      }
      expect(await press('5')).to.include(`Lines: ${cleared}.`);
    });
  }
});
