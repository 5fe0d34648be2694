import '@tetris-elements/board';
import '@tetris-elements/game';
import '@tetris-elements/highscores';
import {
  all,
  click,
  control,
  eventually,
  expect,
  focused,
  freshStorage,
  mount,
  pressKeys,
  record,
  rendered,
  stopClock,
  textOf,
  topOut,
  typeText,
} from '../../../../test/harness/index.js';
import { RESULT_WAIT } from '../../../shared/ui/src/input/index.js';
import './index.js';

const PUZZLE = 'mode="relaxed" queue="I" start-board="XXX....XXX" goal-lines="1" piece-limit="1"';

describe('<tetris-result>', () => {
  let clock, game, result;
  beforeEach(() => (clock = stopClock()));

  async function started(attributes = 'rules="modern"', children = '') {
    game =
      await mount(`<tetris-game lang="en" storage="${freshStorage()}" ${attributes} style="display: flex">
      <tetris-board></tetris-board><tetris-result watchable>${children}</tetris-result>
      <tetris-highscores view="list"></tetris-highscores></tetris-game><button>Page</button><input aria-label="Search">`);
    result = game.querySelector('tetris-result');
    game.focus();
    await pressKeys('Enter');
  }

  async function rest() {
    clock.tick(RESULT_WAIT);
    await rendered();
  }

  async function lose() {
    topOut(game);
    await control('Your name');
    await rest();
  }

  const names = () => all('[part=name]', game).map(textOf);

  it('takes no room until the round is over, and then says won, with the figures and the next steps', async () => {
    await started(PUZZLE, '<button slot="actions">Next</button>');
    expect(result.shadowRoot.querySelector('.base').offsetHeight).to.equal(0);
    await pressKeys('Space');
    expect(textOf(result)).to.match(/You won! .*Score 10 Lines 1 .*Next Watch Home Play again/);
  });

  it('blocks nothing around it', async () => {
    await started();
    await lose();
    const clicks = record(await control('Page'), 'click');
    await click('Page');
    expect([clicks.length, all('dialog:modal')]).to.eql([1, []]);
  });

  it('plays again on Enter, and leaves on Escape', async () => {
    await started(PUZZLE);
    await pressKeys('Space');
    await rest();
    await pressKeys('Enter');
    expect([game.state.status, focused().localName]).to.eql(['playing', 'tetris-board']);
    await pressKeys('Space');
    await rest();
    await pressKeys('Escape');
    expect([game.state.status, focused().localName]).to.eql(['ready', 'tetris-board']);
  });

  it('waits a short, fixed and visible time, however many keys and clicks come', async () => {
    await started(PUZZLE);
    await pressKeys('Space');
    const again = await control('Play again');
    for (let press = 0; press < 4; press++) {
      expect(again.getAttribute('aria-disabled')).to.equal('true');
      await (press % 2 ? pressKeys('Enter') : click(again));
      clock.tick(RESULT_WAIT / 4);
    }
    await rendered();
    expect([game.state.status, again.getAttribute('aria-disabled')]).to.eql(['over', null]);
    await pressKeys('Enter');
    expect(game.state.status).to.equal('playing');
  });

  it('leaves the focus in a text field of the page', async () => {
    await started('rules="modern" keyboard="page"');
    (await control('Search')).focus();
    await lose();
    expect(focused().localName).to.equal('input');
  });

  it('gives a score no name until this player gives or confirms one, and typing replaces the offer', async () => {
    await started();
    await lose();
    await click('Your name');
    await typeText('Anna Müller');
    await pressKeys('Enter', 'Enter');
    await lose();
    await control('I am Anna Müller');
    await eventually(() => expect(names()).to.have.members(['Anna Müller', 'No name']));
    await click('Your name');
    await typeText('Cem');
    await eventually(() => expect(names()).to.include('Cem'));
    await pressKeys('Enter', 'Enter');
    await lose();
    await click('I am Cem');
    await eventually(() => expect(names()).to.have.members(['Anna Müller', 'Cem', 'Cem']));
  });

  it('offers the replay', async () => {
    await started();
    await lose();
    const offers = record(game, 'tetris-watch');
    await click('Watch');
    expect(offers).to.eql([{ replay: game.replay }]);
  });

  it('works beside a board that says when it is paused', async () => {
    await started();
    await pressKeys('p');
    expect(textOf(game.querySelector('tetris-board'))).to.equal('Paused');
    await pressKeys('Enter');
    expect(textOf(game.querySelector('tetris-board'))).to.equal('');
  });
});
