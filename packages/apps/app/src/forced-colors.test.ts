import { executeServerCommand } from '@web/test-runner-commands';
import {
  all,
  control,
  eventually,
  expect,
  focused,
  isShown,
  itInFullRun,
  needs,
  pressKeys,
  shown,
  stopClock,
  until,
} from '../../../../test/harness/index.js';
import { contrast } from '../../../shared/ui/test/contrast.js';
import { controlsIn, labelOf } from '../../../../test/harness/layout.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const style = (element) => getComputedStyle(element);
const borderOf = (element) => (element ? parseFloat(style(element).borderTopWidth) : 0);
const forced = matchMedia('(forced-colors: active)');

async function forcedApp() {
  await needs('media');
  await executeServerCommand('forced-colors', true);
  await until(() => forced.matches);
  stopClock();
  return mountApp();
}

describe('<tetris-app> in forced colours', function () {
  this.timeout(60_000);
  afterEach(() => forced.matches && executeServerCommand('forced-colors', false));

  itInFullRun('keeps every button outlined, every block coloured and every score readable', async () => {
    const faults = await faultsOnEveryScreen(await forcedApp(), (front) => {
      const buttons = controlsIn(front).filter((each) => each.localName === 'button');
      const blocks = all('[part~=block]', front).filter(
        (block) => isShown(block) && !block.closest('.ghost'),
      );
      const isGrey = (block) => new Set(style(block).backgroundColor.match(/\d+/g).slice(0, 3)).size === 1;
      const hidesItsRow = (button) =>
        button.matches('.ranking [part~=watch]') && !style(button).backgroundColor.endsWith(', 0)');
      return [
        ...buttons.filter((button) => !borderOf(button) && !borderOf(button.closest('li'))).map(labelOf),
        ...buttons.filter(hidesItsRow).map(labelOf),
        ...blocks.filter(isGrey).map(() => 'a grey block'),
      ];
    });
    expect(faults).to.equal('');
  });

  it('shows the chosen mode by a thicker border', async () => {
    await forcedApp();
    const [chosen, other] = [await control('Marathon'), await control('Sprint')].map((radio) =>
      Math.max(borderOf(radio), borderOf(radio.parentElement)),
    );
    expect(chosen).to.be.at.least(other + 2);
  });

  it('draws the ring of a menu button on the button, not on the dark field', async () => {
    const game = await forcedApp();
    (await control('Quit')).focus();
    await pressKeys('Tab');
    expect(focused()).to.equal(shown('.menu button', game));
    await eventually(() => expect(parseFloat(style(focused()).outlineOffset)).to.be.below(0));
    expect(contrast(style(focused()).outlineColor, style(focused()).backgroundColor)).to.be.at.least(3);
  });
});
