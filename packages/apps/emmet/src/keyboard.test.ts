import {
  buttonNames,
  click,
  expect,
  focused,
  nameOf,
  pressKeys,
  typeText,
} from '../../../../test/harness/index.js';
import { part, started } from '../test/player.js';

async function tapKeys(...names) {
  for (const name of names) await click(name, part('keyboard'));
}

describe('the in-game keyboard', () => {
  it("has Emmet's symbols and the task's words on its first level", async () => {
    await started(['ul>li{a & b}*2']);
    const keys = [...'>+^*()#.[]="\'{}$@-_:/!\\', '&', '2', 'a', 'b', 'li', 'ul', 'Space'];
    expect(buttonNames(part('keyboard'))).to.include.members(keys);
  });

  it("keeps the phone's keyboard closed and its corrections off", async () => {
    await started();
    const values = ['inputmode', 'autocapitalize', 'autocorrect', 'spellcheck'].map((name) =>
      part('answer').getAttribute(name),
    );
    expect(values).to.deep.equal(['none', 'none', 'off', 'false']);
  });

  it('edits at the caret, and leaves the focus in the text box', async () => {
    await started(['ul>li{😀}']);
    await tapKeys(
      'ul',
      'li',
      'Cursor left',
      'Cursor left',
      '+',
      'Backspace',
      '>',
      'Cursor right',
      'Cursor right',
    );
    await tapKeys('😀', 'Space', 'Backspace', 'Backspace');
    await typeText('x');
    expect(part('answer').value).to.equal('ul>lix');
    await tapKeys('Delete all', 'Backspace', 'Cursor left', 'Cursor right');
    expect(part('answer').value).to.equal('');
  });

  it('has all letters on a second level, and leaves it for the next task', async () => {
    const game = await started(['p', 'h1']);
    await tapKeys('abc: All letters', 'Capitals', 'P');
    await click('Check');
    expect(game.state.score).to.equal(20);
    expect(buttonNames(part('keyboard'))).to.include('h1');
  });

  it('is one stop for Tab, and the arrow keys reach the other keys', async () => {
    await started(['ul>li']);
    await pressKeys('Tab', 'Tab', 'Enter', 'ArrowRight', 'Space', 'ArrowLeft', 'ArrowLeft');
    expect([part('answer').value, nameOf(focused())]).to.deep.equal(['liul', '@']);
    expect(part('keyboard').querySelectorAll('button:not([tabindex="-1"])')).to.have.length(1);
  });
});
