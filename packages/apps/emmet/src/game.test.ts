import sinon from 'sinon';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  focused,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { answer, codeIn, dialog, emmet, part, started, outcome } from '../test/player.js';
import { COMMANDS } from './commands.js';
import { expand } from './expand.js';

describe('<emmet-game>', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  it('opens on the start area, in English and German, and takes no focus', async () => {
    const game = await emmet();
    expect(buttonNames(game)).to.deep.equal(['Start', 'Settings', 'Rules', 'Emmet commands']);
    expect(document.activeElement).to.equal(document.body);
    await click('Rules');
    expect(textOf(await dialog())).to.include('You have 3 lives. 4 wrong answers in a row cost one');
    await pressKeys('Escape');
    game.lang = 'de-AT';
    await rendered();
    expect(buttonNames(game)).to.deep.equal(['Start', 'Einstellungen', 'Spielregeln', 'Emmet-Befehle']);
  });

  it('uses the language of a file that `translations` names', async () => {
    const xliff = `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
      <file source-language="en" target-language="fr"><body><trans-unit id="emmet.commands">
        <source>Emmet commands</source><target>Commandes Emmet</target>
      </trans-unit></body></file></xliff>`;
    const url = URL.createObjectURL(new Blob([xliff], { type: 'application/xml' }));
    const game = await emmet(null, `lang="fr" translations="${url}"`);
    await eventually(() => expect(buttonNames(game)).to.include('Commandes Emmet'));
    expect(buttonNames(game)).to.include('Start');
  });

  it('takes a name that is typed without a click, and later from the list', async () => {
    const game = await started(['p']);
    await answer('p');
    await control('Your name');
    await typeText('Rita');
    expect((await control('Your name')).value).to.equal('Rita');
    game.abort();
    await click('Add your name');
    await typeText(' B');
    await pressKeys('Enter');
    await eventually(() => expect(textOf(part('name'))).to.equal('Rita B'));
  });

  it('stores a result in the top 20 of its course, with name, date and time', async () => {
    const game = await started(['p']);
    await answer('p');
    const name = await control('Your name');
    clock.tick(1000);
    await click(name);
    await answer('Ada');
    await eventually(() => expect(buttonNames(game)).to.include('Entered ✓'));
    game.remove();

    const next = await mount(`<emmet-game tasks='["p"]' storage="${game.storage}"></emmet-game>`);
    const row = await until(() => shown('li', part('scores')));
    expect(textOf(row))
      .to.include('Ada')
      .and.include('20')
      .and.match(/3\/14\/(20)?26, 9:26/);
    next.tasks = ['h1'];
    await eventually(() => expect(textOf(part('scores'))).to.include('No scores yet'));
  });

  it('applies and stores the settings', async () => {
    const game = await emmet();
    await click('Settings');
    await click('In-game keyboard');
    game.remove();
    await mount(`<emmet-game storage="${game.storage}"></emmet-game>`);
    await click('Start');
    expect(part('keyboard')).to.equal(undefined);
    expect(part('answer').inputMode).to.equal('text');
  });

  it('shows one sample with the typed text at the foot of its box, then the next', async () => {
    await started(['ul>li', 'h1']);
    expect(codeIn('sample')).to.equal('<ul><li></li></ul>');
    await typeText('ul>li');
    expect(part('answer').value).to.equal('ul>li');
    expect(part('box').lastElementChild.contains(part('answer'))).to.be.true;
    await pressKeys('Enter');
    expect([codeIn('sample'), part('answer').value]).to.deep.equal(['<h1></h1>', '']);
    expect(textOf(part('box'))).to.include('Task 2 of 2');
  });

  it('shows the rising score and the lives above the keyboard', async () => {
    await started(['p', 'li*2', 'h1']);
    await answer('p', 'li+li');
    expect(textOf(part('score'))).to.equal('Score 30');
    expect(part('lives').getAttribute('aria-label')).to.equal('Lives: 3');
    expect(part('standing').getBoundingClientRect().bottom).to.be.at.most(
      part('keyboard').getBoundingClientRect().top,
    );
  });

  it('loses all three lives by hardware keys, and shows a right answer after each', async () => {
    const game = await started(['p', 'ul>li']);
    const results = record(game, 'emmet-over');
    await answer('p', 'a', 'b', 'i');
    expect(outcome()).to.include('1 try left');
    expect(shown('.solution')).to.equal(undefined);
    await answer('u');
    expect(shown('.solution').textContent).to.include('ul>li');
    expect(all('.heart.lost')).to.have.length(1);
    await answer(...'abiuabiu');
    expect(game.state).to.include({ status: 'over', lives: 0, score: 20 });
    expect(results).to.deep.equal([{ won: false, score: 20, lives: 0, solved: 1, total: 2 }]);
    expect(textOf(await dialog())).to.include('Game over');
    expect((await dialog()).textContent).to.include('ul>li');
  });

  it('wins in the same dialog, which a second Enter does not close, and plays again', async () => {
    const game = await started(['p']);
    await answer('p', '');
    expect(textOf(await dialog())).to.include('You won!');
    await control('Your name');
    clock.tick(1000);
    await click('Play again');
    expect(game.state).to.include({ status: 'playing', score: 0 });
    expect([focused(), part('answer').value]).to.deep.equal([part('answer'), '']);
  });

  it('asks before going home', async () => {
    const game = await started();
    await typeText('ul');
    await click('Home');
    await click('No');
    expect([game.state.status, focused().value]).to.deep.equal(['playing', 'ul']);
    await click('Home');
    await click('Yes');
    expect([game.state.status, focused()]).to.deep.equal(['ready', await control('Start')]);
  });

  it('lists each command with an example and what Emmet makes of it, also during a round', async () => {
    await started();
    await click('Emmet commands');
    const bare = (text) => text.replace(/\s/g, '');
    expect(all('dd', await dialog()).map((entry) => bare(entry.textContent))).to.deep.equal(
      COMMANDS.map(({ example }) => bare(example + expand(example).html)),
    );
    await pressKeys('Escape');
    expect(focused()).to.equal(part('answer'));
  });

  it('shows beside the sample what a wrong answer gives, and marks where they differ', async () => {
    await started(['ul>li']);
    await answer('ul+li');
    expect(codeIn('yours')).to.equal('<ul></ul><li></li>');
    expect(part('yours').getBoundingClientRect().left).to.be.at.least(
      part('sample').getBoundingClientRect().right,
    );
    const marked = (name) =>
      all('mark', part(name))
        .map((mark) => mark.textContent)
        .join('');
    expect([marked('sample'), marked('yours')]).to.deep.equal(['<li>', '</ul>']);
  });

  it('shows where the syntax broke, and keeps the answer for correcting', async () => {
    const game = await started(['ul>li']);
    await answer('ul>li?');
    expect(outcome()).to.include('stuck at character 6');
    expect(shown('mark', part('yours')).textContent).to.equal('?');
    await pressKeys('ArrowRight', 'Backspace', 'Enter');
    expect(game.state.score).to.equal(20);
  });

  it('says why it refuses an answer', async () => {
    const game = await started();
    for (const [text, reason] of [
      ['', 'Type an abbreviation'],
      ['p'.repeat(501), '500 characters'],
      ['p*1001', '1,000 elements'],
      ['lorem', 'random text'],
    ]) {
      part('answer').value = text;
      await pressKeys('Enter');
      expect(outcome()).to.include(reason);
    }
    expect(game.state.misses).to.equal(0);
  });

  it('never renders a sample or an answer', async () => {
    const game = await started(['img[src=x]+script{alert(1)}']);
    await answer('iframe+{<img src=x>}');
    expect(codeIn('yours')).to.include('<img src=x>');
    expect(all('img, script, iframe', game)).to.deep.equal([]);
  });

  it('tells a screen reader each outcome, a repeated one too, and the next sample', async () => {
    await started(['p', 'h1']);
    const region = shown('[role=status]', part('box'));
    await answer('');
    const first = shown('.outcome', region);
    await answer('');
    expect(shown('.outcome', region)).not.to.equal(first);
    await answer('b');
    expect(textOf(region)).to.include('3 tries left').and.include('Where the sample has <p>, yours has <b>.');
    await answer('p');
    expect(textOf(region)).to.include('Right! +20').and.include('Task 2 of 2: <h1></h1>');
  });

  it('takes a held Enter as one answer', async () => {
    const game = await started();
    await typeText('x');
    for (let repeats = 0; repeats < 5; repeats++) await keyDown('Enter');
    await keyUp('Enter');
    expect(game.state.misses).to.equal(1);
  });

  it('takes no keys outside itself, and no focus when a script starts it', async () => {
    const game = await emmet(['p']);
    const field = await mount('<input>');
    await click(field);
    game.start();
    await answer('p');
    expect([field.value, game.state.score, focused()]).to.deep.equal(['p', 0, field]);
  });

  it('keeps the round and the typed text when it moves in the page', async () => {
    const game = await started(['p', 'h1']);
    await answer('p');
    await typeText('h');
    (await mount('<div></div>')).append(game);
    game.focus();
    await answer('1');
    expect(game.state).to.include({ status: 'over', score: 40 });
  });

  it('plays to the end where storage is denied, and says why the result is not stored', async () => {
    sinon.stub(IDBFactory.prototype, 'open').throws(new DOMException('', 'SecurityError'));
    await started(['p']);
    await answer('p');
    const result = await dialog();
    await eventually(() => expect(textOf(result)).to.include('Your result was not stored.'));
    expect(textOf(result)).to.include('You won!');
  });
});
